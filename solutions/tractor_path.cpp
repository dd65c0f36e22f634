// Tractor path: can a tractor that moves only right or down cross a square field?
//
// Input   The side n, then n rows of n cells: '.' is open and 'x' is an obstacle.
// Output  "Yes" if the bottom-right cell can be reached from the top-left one, else "No".
// Idea    What can be reached in a row depends only on the row above. So the field is read as a
//         stream, a row is held as bits, and one addition moves the tractor along 64 cells.
// Ties    The route that --debug draws goes right whenever home can still be reached that way.
// Cost    O(n^2) time, mostly to read, check and pack the cells, and O(n) memory.

#include <algorithm>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

// ---- Constants and types ------------------------------------------------------------------------

using std::size_t;
using Word = std::uint64_t;  // Column c of a row is bit c % 64 of word c / 64.

const size_t MAX_SIDE = 1000000;
const size_t MAX_DRAWN_SIDE = 10000;
const size_t MAX_WORDS = MAX_SIDE / 64;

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

// ---- Reading ------------------------------------------------------------------------------------

// Standard input, a block at a time. The unread bytes are [at, end), and a zero byte follows them.
namespace input {

const size_t BLOCK = 1 << 16;
const int LOOKAHEAD = 32;
char block[BLOCK + 1];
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

// Moves past a line end if one comes next. The end of the input also ends a line.
bool skip_line_end() {
  if (!skip("\n") && !skip("\r\n")) return at == end;
  ++line;
  return true;
}

bool at_digit() { return fill() && *at >= '0' && *at <= '9'; }

[[noreturn]] void refuse_next(const char* expected) {
  if (*at == '\r' || *at == '\0') expected = "UTF-8 text with \\n or \\r\\n line ends";
  const char* stop = at + 1;
  while (stop < end && *stop != ' ' && *stop != '\r' && *stop != '\n') ++stop;
  refuse(line, "expected %s, found '%s'", expected, Quote(at, stop).text);
}

}  // namespace input

// Stops at the first digit that starts a line.
void skip_titles() {
  input::skip("\xEF\xBB\xBF");  // A byte-order mark.
  for (input::skip_blanks(); !input::at_digit(); input::skip_blanks()) {
    if (!input::fill()) refuse(0, "expected a line with the side n, found the end of the input");
    for (; !input::skip_line_end(); ++input::at) {
      if (*input::at == '\r' || *input::at == '\0') input::refuse_next("a title");
    }
  }
}

size_t read_side(bool drawn) {
  skip_titles();
  const char* digits = input::at;
  const Quote written(digits, digits + std::strspn(digits, "0123456789"));
  const long long line = input::line;
  size_t side = 0;
  while (side <= MAX_SIDE && input::at_digit()) {
    side = 10 * side + static_cast<size_t>(*input::at++ - '0');
  }
  if (side < 1 || side > MAX_SIDE) {
    refuse(line, "the side must be from 1 to %zu, found '%s'", MAX_SIDE, written.text);
  }
  if (drawn && side > MAX_DRAWN_SIDE) {
    refuse(line, "--debug draws a side of at most %zu, found '%s'", MAX_DRAWN_SIDE, written.text);
  }
  input::skip_blanks();
  if (!input::skip_line_end()) input::refuse_next("the side n alone on its line");
  return side;
}

// Copies the cells of one line to `cells`, without blanks. False if the line is blank.
bool read_line(char* cells, size_t side) {
  const long long line = input::line;
  size_t count = 0;
  for (input::skip_blanks(); !input::skip_line_end(); input::skip_blanks()) {
    const size_t run = std::strspn(input::at, ".xX ");
    if (run == 0) input::refuse_next("'.' or 'x'");
    char* copy = cells + count;
    std::memcpy(copy, input::at, run);
    input::at += run;
    char* copy_end = copy + run;
    if (std::memchr(copy, ' ', run) != nullptr) copy_end = std::remove(copy, copy_end, ' ');
    count = static_cast<size_t>(copy_end - cells);
    if (count > side) break;
  }
  if (count != 0 && count != side) {
    const bool cut_short = count > side && *input::at != '\n' && *input::at != '\r';
    refuse(line, "expected %zu cells, found %s%zu", side, cut_short ? "at least " : "", count);
  }
  return count != 0;
}

// Eight characters as one word, the first in the lowest byte. Compilers make this a single load.
inline Word eight_bytes(const char* text) {
  const unsigned char* b = reinterpret_cast<const unsigned char*>(text);
  return Word{b[0]} | Word{b[1]} << 8 | Word{b[2]} << 16 | Word{b[3]} << 24 | Word{b[4]} << 32 |
         Word{b[5]} << 40 | Word{b[6]} << 48 | Word{b[7]} << 56;
}

// One bit for each of 16 cells, set where the cell is open.
inline Word open_bits(const char* cells) {
  // Bit 1 is set in '.' (0x2E) and clear in 'x' (0x78) and 'X' (0x58).
  // Multiplying adds shifted copies of a word. GATHER's shifts bring bit 1 of byte i to bit
  // 56 + i, and no two copies of a bit land in the same place, so nothing carries.
  const Word BIT_1_OF_EACH = 0x0202020202020202;
  const Word GATHER = 0x0081020408102040;
  const Word first = (eight_bytes(cells) & BIT_1_OF_EACH) * GATHER >> 56;
  const Word second = (eight_bytes(cells + 8) & BIT_1_OF_EACH) * GATHER >> 56;
  return first | second << 8;
}

// Reads row y (counted from 0) and sets the bits of its open cells. Bits past the end of the row
// are arbitrary, which does no harm, since the tractor never moves left.
void read_row(Word* open, size_t y, size_t side) {
  static char cells[MAX_SIDE + input::BLOCK];  // A row, and one run too many.
  while (!read_line(cells, side)) {
    if (!input::fill()) refuse(input::line, "expected %zu rows, found %zu", side, y);
  }
  for (const char* c = cells; c < cells + side; c += 64) {
    *open++ =
        open_bits(c) | open_bits(c + 16) << 16 | open_bits(c + 32) << 32 | open_bits(c + 48) << 48;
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
  Word from_left = 0;  // 1 if the last cell of the previous word was reached.
  for (size_t i = 0; i < words; ++i) {
    // Adding an entered cell to its run of open cells carries to the end of that run, so the
    // bits that change are the cells that the tractor passes as it drives right:
    //   open 0111110 + entered 0000100 = 1000010, which differs from open in 1111100.
    // A second entered cell in the same run flips twice, so it is put back.
    const Word entered = (reached[i] | from_left) & open[i];
    reached[i] = (((open[i] + entered) ^ open[i]) | entered) & open[i];
    from_left = reached[i] >> 63;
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

const Word ONES = 0x0101010101010101;  // A 1 in each byte.

// Spreads bits x to x + 7 of a row over eight bytes, each 0 or 1, in the order of memory.
inline Word spread(const Word* row, size_t x) {
  const unsigned char bit_of_byte[8] = {1, 2, 4, 8, 16, 32, 64, 128};
  Word own_bit;
  std::memcpy(&own_bit, bit_of_byte, 8);
  // Copy the bits to every byte and let each keep its own. Adding 127 carries that into bit 7.
  const Word kept = (row[x / 64] >> (x % 64) & 0xFF) * ONES & own_bit;
  return (kept + 127 * ONES) >> 7 & ONES;
}

void draw(const Field& field, bool gets_home) {
  static size_t turn[MAX_DRAWN_SIDE + 1];
  static char text[MAX_DRAWN_SIDE + 8];
  if (gets_home) trace_route(field, turn);
  for (size_t y = 0; y < field.side; ++y) {
    const Word* open = field.open(y);
    const Word* reached = field.reached(y);
    for (size_t x = 0; x < field.side; x += 8) {
      // Eight cells start as 'x'. Open ones become '.', and reached ones go on to 'V'.
      const Word eight =
          'x' * ONES - ('x' - '.') * spread(open, x) + ('V' - '.') * spread(reached, x);
      std::memcpy(text + x, &eight, 8);
    }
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
  const Field field = {side, static_cast<Word*>(std::calloc(debug ? 2 * side : 1, row_bytes))};
  if (field.bits == nullptr) refuse(0, "out of memory");

  reached[0] = 1;  // The tractor enters the first cell as if from above.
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

}  // namespace

int main(int argc, char** argv) {
  static char output_buffer[1 << 16];
  std::setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
  std::setvbuf(stdin, nullptr, _IONBF, 0);  // Blocks go straight to input::block.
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
