// Tractor path: can a tractor that moves only right or down cross a square field?
//
// Input   The side n, then n rows of n cells: '.' is open and 'x' is an obstacle.
// Output  "Yes" if the bottom-right cell can be reached from the top-left one, else "No".
// Idea    What can be reached in a row depends only on the row above. So the field is read as a
//         stream, a row is held as bits, and one addition moves the tractor along 64 cells.
// Ties    The route that --debug draws goes right whenever home can still be reached that way.
// Cost    O(n^2) time, mostly to read, check and pack the cells, and O(n) memory.

#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

// ---- Constants and types ------------------------------------------------------------------------

using std::size_t;
using Word = std::uint64_t; // Column c of a row is bit c % 64 of word c / 64.

const size_t MAX_SIDE = 1000000;
const size_t MAX_DRAWN_SIDE = 10000;
const size_t MAX_WORDS = MAX_SIDE / 64 + 1; // One too many, to notice a row that is too long.

const char USAGE[] =
		"usage: tractor_path [--debug] < FIELD\n"
		"Prints Yes if a tractor moving right and down can cross the field, else No.\n"
		"FIELD is the side n (1 to 1000000), then n rows of n cells: . open, x obstacle.\n"
		"It must be UTF-8 text with \\n or \\r\\n line ends.\n"
		"  --debug  first draw the field: * route, V reachable (n up to 10000)\n";

size_t words_for(size_t cells) { return (cells + 63) / 64; }

// Ends the program with one line on standard error. Line 0 means no particular line.
[[noreturn]] void refuse(long long line, const char* format, ...) {
	std::fputs("error: ", stderr);
	if (line > 0) std::fprintf(stderr, "line %lld: ", line);
	va_list values;
	va_start(values, format);
	std::vfprintf(stderr, format, values);
	va_end(values);
	std::fputc('\n', stderr);
	std::exit(2);
}

// The start of a text, made safe to show in a message.
struct Quote {
	static const int LONGEST = 20;
	char text[4 * LONGEST + 4];

	Quote(const char* from, const char* to) {
		char* out = text;
		for (int i = 0; i < LONGEST && from < to; ++i) {
			const unsigned byte = static_cast<unsigned char>(*from++);
			out += std::snprintf(out, 5, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02X", byte);
		}
		std::snprintf(out, 4, "%s", from < to ? "..." : "");
	}
};

// Eight characters as one word, the first in the lowest byte. Compilers make this a single load.
inline Word eight_bytes(const char* text) {
	const unsigned char* b = reinterpret_cast<const unsigned char*>(text);
	return Word{b[0]} | Word{b[1]} << 8 | Word{b[2]} << 16 | Word{b[3]} << 24 | Word{b[4]} << 32 |
	       Word{b[5]} << 40 | Word{b[6]} << 48 | Word{b[7]} << 56;
}

const Word ONES = 0x0101010101010101; // A 1 in each byte.

// Each set of eight bits, spelled as eight characters.
struct Spelling {
	char of[256][8];

	Spelling(char zero, char one) {
		std::memset(of[0], zero, 8);
		for (size_t i = 0, known = 1; i < 8; ++i, known *= 2) { // Each new bit doubles the table.
			std::memcpy(of + known, of, 8 * known);
			for (size_t bits = known; bits < 2 * known; ++bits) of[bits][i] = one;
		}
	}
};

// ---- Reading ------------------------------------------------------------------------------------

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Standard input, a block at a time. The unread bytes are [at, end), and a zero byte follows them.
namespace input {

const size_t BLOCK = 1 << 16;
const int LOOKAHEAD = 32;
char block[BLOCK + 64]; // pack() may look 63 bytes past the zero.
char* at = block;
char* end = block;
long long line = 1;

// Brings the next LOOKAHEAD bytes into view, or all that remain. False at the end of the input.
bool fill() {
	if (end - at < LOOKAHEAD && !std::feof(stdin)) {
		const size_t kept = static_cast<size_t>(end - at);
		std::memmove(block, at, kept);
		at = block;
		end = block + kept + std::fread(block + kept, 1, BLOCK - kept, stdin);
		*end = '\0';
		if (std::ferror(stdin)) refuse(0, "cannot read the input");
	}
	return at < end;
}

// Moves past `text` if it comes next.
bool skip(const char* text) {
	fill();
	size_t length = 0;
	for (; text[length] != '\0'; ++length) {
		if (at[length] != text[length]) return false;
	}
	at += length;
	return true;
}

void skip_blanks() {
	while (skip(" ") || skip("\t") || skip("\xC2\xA0")) continue;
}

// The end of the input also ends a line.
bool at_line_end() { return !fill() || at[0] == '\n' || (at[0] == '\r' && at[1] == '\n'); }

// Moves past a line end if one comes next.
bool skip_line_end() {
	if (!at_line_end()) return false;
	if (at < end) {
		at += *at == '\r' ? 2 : 1;
		++line;
	}
	return true;
}

bool at_digit() { return fill() && is_digit(*at); }

[[noreturn]] void refuse_next(const char* expected) {
	fill();
	if (*at == '\r' || *at == '\0') expected = "UTF-8 text with \\n or \\r\\n line ends";
	const char* stop = at + 1;
	while (stop < end && *stop != ' ' && *stop != '\r' && *stop != '\n') ++stop;
	refuse(line, "expected %s, found '%s'", expected, Quote(at, stop).text);
}

} // namespace input

// Stops at the first digit that starts a line.
void skip_titles() {
	input::skip("\xEF\xBB\xBF"); // A byte-order mark.
	for (input::skip_blanks(); !input::at_digit(); input::skip_blanks()) {
		if (!input::fill()) refuse(0, "expected a line with the side n, found the end of the input");
		for (; !input::skip_line_end(); ++input::at) {
			if (*input::at == '\r' || *input::at == '\0') input::refuse_next("a title");
		}
	}
}

size_t read_side(bool drawn) {
	skip_titles();
	char digits[Quote::LONGEST + 2] = {}; // For a message, since the block may be gone by then.
	for (int i = 0; i <= Quote::LONGEST && is_digit(input::at[i]); ++i) digits[i] = input::at[i];
	size_t side = 0;
	while (side <= MAX_SIDE && input::at_digit()) {
		side = 10 * side + static_cast<size_t>(*input::at++ - '0');
	}
	const auto refuse_side = [&](const char* rule, size_t most) {
		refuse(input::line, "%s %zu, found '%s'", rule, most,
		       Quote(digits, std::strchr(digits, 0)).text);
	};
	if (side < 1 || side > MAX_SIDE) refuse_side("the side must be from 1 to", MAX_SIDE);
	if (drawn && side > MAX_DRAWN_SIDE)
		refuse_side("--debug draws a side of at most", MAX_DRAWN_SIDE);
	input::skip_blanks();
	if (!input::skip_line_end()) input::refuse_next("the side n alone on its line");
	return side;
}

const Spelling CELLS('.', 'X');

// One bit for each of eight cells, set at an obstacle. To check the text, this spells the bits out
// again and notes the difference in `misfit`: 0x20 for an 'x', and other bits for a non-cell.
inline Word obstacles(const char* text, Word& misfit) {
	// Bit 6 is clear in '.' (0x2E) and set in 'x' (0x78) and 'X' (0x58).
	// Multiplying adds shifted copies of a word. GATHER's shifts bring bit 6 of byte i to bit
	// 56 + i, and no two copies of a bit land in the same place, so nothing carries.
	const Word GATHER = 0x0004081020408102;
	const Word eight = eight_bytes(text);
	const Word bits = (eight & 0x40 * ONES) * GATHER >> 56;
	misfit |= eight - eight_bytes(CELLS.of[bits]);
	return bits;
}

// Packs up to `most` words of 64 cells, with a bit set for each open cell. Stops at a word that
// holds anything but cells, and returns how many came before it.
size_t pack(const char* text, Word* open, size_t most) {
	size_t words = 0;
	for (; words < most; ++words, text += 64) {
		Word misfit = 0;
		const auto part = [&](int first) { return obstacles(text + first, misfit) << first; };
		Word bits = part(0); // Written out, as GCC does not unroll a loop at -O2.
		bits |= part(8);
		bits |= part(16);
		bits |= part(24);
		bits |= part(32);
		bits |= part(40);
		bits |= part(48);
		bits |= part(56);
		if ((misfit & ~(0x20 * ONES)) != 0) break;
		open[words] = ~bits;
	}
	return words;
}

// Brings together the next 64 cells of a line, without its blanks, and packs them. Returns how
// many there were, which is fewer at the end of the line.
size_t pack_past_blanks(Word* open) {
	char cells[64];
	std::memset(cells, 'x', sizeof cells);
	size_t count = 0;
	for (input::skip_blanks(); count < 64 && !input::at_line_end(); input::skip_blanks()) {
		char* next = input::at;
		for (; count < 64; ++next) {
			if (*next == ' ' || *next == '\t') continue;
			if (*next < '!' || *next > '~') break;
			cells[count++] = *next;
		}
		if (next == input::at || pack(cells, open, 1) == 0) {
			input::at += std::strspn(input::at, ".xX \t"); // To the culprit.
			input::refuse_next("'.' or 'x'");
		}
		input::at = next;
	}
	return count;
}

// Packs the cells of one line, and returns how many it has. They are packed where they stand, up
// to a blank or the end of the line or block.
size_t read_line(Word* open, size_t side) {
	for (size_t words = 0;; ++words) {
		const size_t packed = pack(input::at, open + words, MAX_WORDS - words);
		input::at += 64 * packed;
		words += packed;
		if (words == MAX_WORDS) {
			refuse(input::line, "expected %zu cells, found at least %zu", side, 64 * words);
		}
		const size_t rest = pack_past_blanks(open + words);
		if (rest < 64) return 64 * words + rest;
	}
}

// Reads row y (counted from 0) and sets the bits of its open cells.
void read_row(Word* open, size_t y, size_t side) {
	for (size_t count = 0; count == 0; input::skip_line_end()) {
		if (!input::fill()) refuse(input::line, "expected %zu rows, found %zu", side, y);
		count = read_line(open, side);
		if (count != 0 && count != side) {
			refuse(input::line, "expected %zu cells, found %zu", side, count);
		}
	}
}

void read_end() {
	for (input::skip_blanks(); input::fill(); input::skip_blanks()) {
		if (!input::skip_line_end()) input::refuse_next("nothing after the last row");
	}
}

// ---- Solving ------------------------------------------------------------------------------------

bool has(const Word* row, size_t x) { return (row[x / 64] >> (x % 64) & 1) != 0; }

// Turns `reached` from the cells reached in the row above into those reached in this row.
void drive(Word* reached, const Word* open, size_t words) {
	Word carry = 0; // 1 if the last cell of the previous word was reached.
	for (size_t i = 0; i < words; ++i) {
		// Adding an entered cell to its run of open cells carries to the end of that run, so the
		// bits that change are the cells that the tractor passes as it drives right:
		//   open 0111110 + entered 0000100 = 1000010, which differs from open in 1111100.
		// A second entered cell in the same run flips twice, so it is put back.
		const Word entered = reached[i] & open[i];
		const Word sum = open[i] + entered;
		reached[i] = (((sum + carry) ^ open[i]) | entered) & open[i];
		carry = sum == ~Word{0} ? carry : sum < entered; // All ones pass it on, like 9s in a sum.
	}
}

// Every row of a field, which only --debug keeps.
struct Field {
	size_t side;
	Word* bits;

	Word* open(size_t y) const { return bits + 2 * y * words_for(side); }
	Word* reached(size_t y) const { return open(y) + words_for(side); }
};

// The route covers columns turn[y] to turn[y + 1] of row y. Going right as early as possible is
// the same as going up as early as possible on the way back from home.
void trace_route(const Field& field, size_t* turn) {
	size_t x = field.side - 1;
	turn[field.side] = x;
	for (size_t y = field.side - 1; y > 0; --y) {
		while (!has(field.reached(y - 1), x)) --x;
		turn[y] = x;
	}
	turn[0] = 0;
}

// ---- Printing -----------------------------------------------------------------------------------

// The lowest eight bits, as a word whose bytes are their characters in the order of memory.
inline Word spelled(const Spelling& spelling, Word bits) {
	Word eight;
	std::memcpy(&eight, spelling.of[bits & 0xFF], 8);
	return eight;
}

struct Painter {
	const Spelling ground{'x', '.'}, visits{0, 'V' - '.'}; // Their sum is 'x', '.' or 'V'.

	// Writes a character for each cell of a row, and up to 63 more.
	void paint(const Word* open, const Word* reached, size_t words, char* text) const {
		for (size_t i = 0; i < words; ++i) {
			Word open_bits = open[i], reached_bits = reached[i];
			for (const char* end = text + 64; text < end; text += 8) {
				const Word eight = spelled(ground, open_bits) + spelled(visits, reached_bits);
				std::memcpy(text, &eight, 8);
				open_bits >>= 8;
				reached_bits >>= 8;
			}
		}
	}
};

void draw(const Field& field, bool gets_home) {
	static size_t turn[MAX_DRAWN_SIDE + 1];
	static char text[MAX_DRAWN_SIDE + 64];
	const Painter painter{};
	if (gets_home) trace_route(field, turn);
	for (size_t y = 0; y < field.side; ++y) {
		painter.paint(field.open(y), field.reached(y), words_for(field.side), text);
		if (gets_home) std::memset(text + turn[y], '*', turn[y + 1] - turn[y] + 1);
		text[field.side] = '\n';
		std::fwrite(text, 1, field.side + 1, stdout);
	}
}

// ---- The program --------------------------------------------------------------------------------

void answer(bool debug) {
	static Word open[MAX_WORDS];
	static Word reached[MAX_WORDS];
	const size_t side = read_side(debug);
	const size_t row_bytes = words_for(side) * sizeof(Word);
	Field field = {side, nullptr};
	if (debug) field.bits = static_cast<Word*>(std::malloc(2 * side * row_bytes));
	if (debug && field.bits == nullptr) refuse(0, "out of memory");

	reached[0] = 1; // The tractor enters the first cell as if from above.
	for (size_t y = 0; y < side; ++y) {
		read_row(open, y, side);
		drive(reached, open, words_for(side));
		if (debug) {
			std::memcpy(field.open(y), open, row_bytes);
			std::memcpy(field.reached(y), reached, row_bytes);
		}
	}
	read_end();

	const bool gets_home = has(reached, side - 1);
	if (debug) draw(field, gets_home);
	std::puts(gets_home ? "Yes" : "No");
	std::free(field.bits);
}

} // namespace

int main(int argc, char** argv) {
	static char output_buffer[1 << 16];
	std::setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
	std::setvbuf(stdin, nullptr, _IONBF, 0); // Blocks go straight to input::block.
	bool debug = false;
	bool help = false;
	for (int i = 1; i < argc; ++i) {
		const char* option = argv[i];
		if (std::strcmp(option, "--debug") == 0) {
			debug = true;
		} else if (std::strcmp(option, "--help") == 0) {
			help = true;
		} else {
			refuse(0, "unknown option '%s'; try --help", Quote(option, std::strchr(option, '\0')).text);
		}
	}
	if (help) {
		std::fputs(USAGE, stdout);
	} else {
		answer(debug);
	}
	if (std::fflush(stdout) != 0 || std::ferror(stdout)) refuse(0, "cannot write the answer");
}
