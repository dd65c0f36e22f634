"""A source as Windows reads it: a `long` has 32 bits, while size_t and __int128 stay as they are.

No compiler for Linux has that mix, so the text is changed instead.
"""

from __future__ import annotations

import re

from harness.building.c_text import CHARACTER, COMMENT, RAW_STRING, STRING, logical_lines

TYPE_WORD = rb"(?:long|int|signed|unsigned|double|const|volatile)\b"
TOKEN = re.compile(
    b"(?s)"
    + b"|".join(
        [
            COMMENT,
            RAW_STRING,
            CHARACTER,
            b"(?P<string>" + STRING + b")",
            rb"(?P<number>\.?\d(?:[eEpP][-+]|'?[\w.])*)",
            b"(?P<type>" + TYPE_WORD + rb"(?:[ \t]+" + TYPE_WORD + b")*)",
            rb"(?P<name>\w+)",
        ]
    )
)
NAMES = {
    b"LONG_MAX": b"INT_MAX",
    b"LONG_MIN": b"INT_MIN",
    b"ULONG_MAX": b"UINT_MAX",
    b"atol": b"atoi",
    b"stol": b"stoi",
    b"int_fast32_t": b"int32_t",
    b"uint_fast32_t": b"uint32_t",
}
BUILTIN = rb"(__builtin_(?:clz|ctz|clrsb|ffs|parity|popcount))l"
WITH_NO_STAND_IN = rb"\b(labs|ldiv|lrint|lround|stoul|strtol|strtoul|to_ulong)\b"


def narrow_type(words: list[bytes]) -> list[bytes]:
    """It never says `int`, which many sources define as `long long`."""
    kept = [word for word in words if word not in (b"long", b"int")]
    has_sign = b"signed" in words or b"unsigned" in words
    return kept if has_sign else [*kept, b"signed"]


def narrowed(source: bytes) -> bytes:
    """The source itself if it has no plain `long` to change."""
    defines_long = re.search(rb"#\s*define\s+long\b", source)
    has_formats = re.search(rb"printf|scanf", source)

    def replacement(match: re.Match[bytes]) -> bytes:
        token = match[0]
        if match["string"] and has_formats:
            return re.sub(rb"(%[-+ #\d.*]*)l([diouxX])", rb"\1\2", token)
        if match["number"]:
            whole = re.fullmatch(rb"((?:0[xX][\da-fA-F']+|[\d'bB]+)[uU]?)[lL]([uU]?)", token)
            return whole[1] + whole[2] if whole else token
        if match["type"] and not defines_long:
            words = token.split()
            is_plain_long = words.count(b"long") == 1 and b"double" not in words
            return b" ".join(narrow_type(words)) if is_plain_long else token
        if match["name"]:
            builtin = re.fullmatch(BUILTIN, token)
            return builtin[1] if builtin else NAMES.get(token, token)
        return token

    # In `#define int long`, the macro's name is no part of the type.
    parts = re.split(rb"(#[ \t]*define[ \t]+\w+)", source)
    parts[::2] = [TOKEN.sub(replacement, part) for part in parts[::2]]
    return b"".join(parts)


def hidden_longs(source: bytes) -> list[str]:
    """The functions in it that give a `long`, and that narrowed() cannot change."""
    names = re.findall(WITH_NO_STAND_IN, b"\n".join(logical_lines(source)))
    return sorted({name.decode() for name in names})
