// Tractor path: can a tractor that moves only right or down cross a square field?
//
// Input   The side n, then n rows of n cells: '.' is open and 'x' is an obstacle.
// Output  "Yes" if the bottom-right cell can be reached from the top-left one, else "No".
// Idea    What can be reached in a row depends only on the row above. So the field is read as a
//         stream, a row is held as bits, and one addition moves the tractor along 64 cells.
// Ties    The route that --debug draws goes right whenever home can still be reached that way.
// Cost    O(n^2) time, mostly to read, check and pack the cells, and O(n) memory.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <string>
#include <vector>

namespace {

using std::size_t;
using std::string;
using std::to_string;
using std::vector;

using Word = std::uint64_t;
using Row = vector<Word>; // A set of cells: column x is bit x % 64 of word x / 64.

const size_t MAX_SIDE = 1000000, MAX_DRAWN_SIDE = 10000;
const size_t MAX_LINE = 100000000;

// ---- Solving

bool has(const Row& row, size_t x) { return (row[x / 64] >> (x % 64) & 1) != 0; }

// Turns `reached` from the cells reached in the row above into those reached in this row.
void drive(Row& reached, const Row& open) {
	Word carry = 0; // 1 if the last cell of the previous word was reached.
	for (size_t i = 0; i < open.size(); ++i) {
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

// The route covers columns turn[y] to turn[y + 1] of row y. Going right as early as possible is
// the same as going up as early as possible on the way back from home.
vector<size_t> route_turns(const vector<Row>& reached) {
	const size_t side = reached.size();
	vector<size_t> turn(side + 1);
	turn[side] = side - 1;
	for (size_t y = side - 1; y > 0; --y) {
		for (turn[y] = turn[y + 1]; !has(reached[y - 1], turn[y]);) --turn[y];
	}
	return turn;
}

// ---- Reading: lines

// Ends the program with one line on standard error. What has been printed is kept.
[[noreturn]] void refuse(const string& why) {
	std::fflush(stdout);
	std::fprintf(stderr, "error: %s\n", why.c_str());
	std::exit(2);
}

// The start of a text, in quotes and safe to show in a message.
string quote(const string& text) {
	string shown;
	for (const char c : text.substr(0, 20)) {
		char piece[5];
		std::snprintf(piece, sizeof piece, c >= ' ' && c <= '~' ? "%c" : "\\x%02X", c & 0xFF);
		shown += piece;
	}
	return "'" + shown + (text.size() > 20 ? "...'" : "'");
}

// Hands out the lines of standard input where they stand in its buffer. A line comes without its
// line end, and *end() is always '\n', so a parser needs no other check to stop there.
class LineReader {
 public:
	// Moves to the next line. False at the end of the input.
	bool next() {
		++count;
		while (!(last = static_cast<char*>(std::memchr(&buffer[unread], '\n', filled - unread)))) {
			if (ended) return false;
			refill();
		}
		first = &buffer[unread];
		unread += size_t(last - first) + 1;
		if (last > first && last[-1] == '\r') *--last = '\n';
		if (count == 1 && std::strncmp(first, "\xEF\xBB\xBF", 3) == 0) first += 3; // Byte-order mark.
		return true;
	}

	const char* begin() const { return first; }
	const char* end() const { return last; }
	string place() const { return "line " + to_string(count) + ": "; }

 private:
	// Moves the unfinished line to the front, and reads on after it.
	void refill() {
		filled -= unread;
		std::memmove(&buffer[0], &buffer[unread], filled);
		unread = 0;
		if (filled >= MAX_LINE) refuse(place() + "a line has at most 100000000 bytes");
		if (2 * filled > buffer.size()) buffer.resize(std::min(2 * buffer.size(), MAX_LINE + 2));
		filled += std::fread(&buffer[filled], 1, buffer.size() - 2 - filled, stdin);
		if (std::ferror(stdin)) refuse("cannot read the input");
		ended = std::feof(stdin); // To read again would make a terminal wait again.
		if (ended && filled > 0 && buffer[filled - 1] != '\n') buffer[filled++] = '\n';
	}

	vector<char> buffer = vector<char>(1 << 16);
	size_t unread = 0, filled = 0; // Places in the buffer.
	char *first = nullptr, *last = nullptr;
	long long count = 0;
	bool ended = false;
};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// A blank is a space, a tab or a no-break space.
inline const char* skip_blanks(const char* p) {
	while (*p == ' ' || *p == '\t' || (p[0] == '\xC2' && p[1] == '\xA0')) p += *p == '\xC2' ? 2 : 1;
	return p;
}

[[noreturn]] void refuse_word(const LineReader& line, const char* word, const char* expected) {
	string text(word, line.end());
	text = text.substr(0, text.find_first_of(" \t,;)]}", 1));
	if (text.find_first_of({'\r', '\0'}) != string::npos)
		expected = "UTF-8 text with \\n or \\r\\n line ends";
	refuse(line.place() + "expected " + expected + ", found " + quote(text));
}

// Skips words that are not data. A '\r' among them would hide the lines that it was meant to end.
const char* skip_prose(const LineReader& line, const char* p) {
	p += std::strcspn(p, "\r\n");
	if (p != line.end()) refuse_word(line, p, "text");
	return p;
}

// ---- Reading: the field

// The side stands on the first line that starts with a digit. Lines above it are titles.
size_t read_side(LineReader& line, bool drawn) {
	const char* first = "";
	while (!is_digit(*first)) {
		if (!line.next()) refuse("expected a line with the side n, found the end of the input");
		first = skip_blanks(line.begin());
		if (!is_digit(*first)) skip_prose(line, first);
	}
	const string digits(first, std::strspn(first, "0123456789"));
	const unsigned long long side = std::strtoull(first, nullptr, 10);
	const string found = ", found " + quote(digits);
	if (side < 1 || side > MAX_SIDE) {
		refuse(line.place() + "the side must be from 1 to " + to_string(MAX_SIDE) + found);
	}
	if (drawn && side > MAX_DRAWN_SIDE) {
		refuse(line.place() + "--debug draws a side of at most " + to_string(MAX_DRAWN_SIDE) + found);
	}
	const char* const rest = skip_blanks(first + digits.size());
	if (rest != line.end()) refuse_word(line, rest, "the side n alone on its line");
	return static_cast<size_t>(side);
}

// Eight characters as one word, the first in the lowest byte. Compilers make this a single load.
inline Word eight_bytes(const char* text) {
	const unsigned char* b = reinterpret_cast<const unsigned char*>(text);
	return Word{b[0]} | Word{b[1]} << 8 | Word{b[2]} << 16 | Word{b[3]} << 24 | Word{b[4]} << 32 |
	       Word{b[5]} << 40 | Word{b[6]} << 48 | Word{b[7]} << 56;
}

// Turns text into bits, eight cells at a time.
class Packer {
 public:
	Packer() {
		for (size_t bits = 0; bits < 256; ++bits) {
			for (size_t i = 0; i < 8; ++i) spelled[bits][i] = ".X"[bits >> i & 1];
		}
	}

	// Sets the bits of the open cells among `size` characters. False if some character is no cell.
	bool pack(const char* text, size_t size, Row& open) const {
		char tail[64]; // The last word's cells, filled up with obstacles.
		std::memset(tail, 'x', 64);
		std::memcpy(tail, text + size / 64 * 64, size % 64);
		Word misfit = 0;
		for (size_t i = 0; i < open.size(); ++i) {
			const char* const cells = i < size / 64 ? text + 64 * i : tail;
			const auto part = [&](int first) { return obstacles(cells + first, misfit) << first; };
			// Written out, as GCC does not unroll a loop at -O2.
			open[i] =
					~(part(0) | part(8) | part(16) | part(24) | part(32) | part(40) | part(48) | part(56));
		}
		return (misfit & ~(0x20 * ONES)) == 0;
	}

 private:
	// One bit for each of eight cells, set at an obstacle. To check the text, this spells the bits
	// out again and notes the difference in `misfit`: 0x20 for an 'x', and other bits for a non-cell.
	Word obstacles(const char* text, Word& misfit) const {
		// Bit 6 is clear in '.' (0x2E) and set in 'x' (0x78) and 'X' (0x58).
		// Multiplying adds shifted copies of a word. GATHER's shifts bring bit 6 of byte i to bit
		// 56 + i, and no two copies of a bit land in the same place, so nothing carries.
		const Word GATHER = 0x0004081020408102;
		const Word eight = eight_bytes(text);
		const Word bits = (eight & 0x40 * ONES) * GATHER >> 56;
		misfit |= eight - eight_bytes(spelled[bits]);
		return bits;
	}

	static const Word ONES = 0x0101010101010101; // A 1 in each byte.
	char spelled[256][8];
};

string without_blanks(const LineReader& line) {
	string cells;
	for (const char* p = line.begin(); (p = skip_blanks(p)) < line.end(); ++p) cells += *p;
	return cells;
}

// Reads row y, counted from 0, and sets the bits of its open cells.
void read_row(LineReader& line, size_t y, size_t side, const Packer& packer, Row& open) {
	const char* first = "\n";
	while (*first == '\n') { // Blank lines are passed over.
		if (!line.next()) {
			refuse(line.place() + "expected " + to_string(side) + " rows, found " + to_string(y));
		}
		first = skip_blanks(line.begin());
	}
	// Unless blanks stand between the cells, they are packed where they are.
	const size_t size = static_cast<size_t>(line.end() - first);
	const bool fits = size >= side && skip_blanks(first + side) == line.end();
	if (fits && packer.pack(first, side, open)) return;
	const string cells = without_blanks(line);
	if (cells.size() == side && packer.pack(cells.data(), side, open)) return;
	for (const char* p = line.begin(); (p = skip_blanks(p)) < line.end(); ++p) {
		if (*p != '.' && *p != 'x' && *p != 'X') refuse_word(line, p, "'.' or 'x'");
	}
	refuse(line.place() + "expected " + to_string(side) + " cells, found " + to_string(cells.size()));
}

void read_end(LineReader& line) {
	while (line.next()) {
		const char* const rest = skip_blanks(line.begin());
		if (rest != line.end()) refuse_word(line, rest, "nothing after the last row");
	}
}

// ---- Printing

void draw(const vector<Row>& open, const vector<Row>& reached, bool gets_home) {
	// Four cells are drawn at a time, by their bits in `open` and then those in `reached`.
	char fours[256][4];
	for (size_t bits = 0; bits < 256; ++bits) {
		for (size_t i = 0; i < 4; ++i) fours[bits][i] = "x.V"[(bits >> i & 1) + (bits >> (4 + i) & 1)];
	}
	const size_t side = open.size();
	const vector<size_t> turn = gets_home ? route_turns(reached) : vector<size_t>();
	vector<char> text(side + 4);
	for (size_t y = 0; y < side; ++y) {
		const Word *opens = open[y].data(), *reaches = reached[y].data();
		for (size_t x = 0; x < side; x += 4) {
			const Word bits = (opens[x / 64] >> x % 64 & 15) | (reaches[x / 64] >> x % 64 & 15) << 4;
			std::memcpy(&text[x], fours[bits], 4);
		}
		if (gets_home) std::fill(&text[turn[y]], &text[turn[y + 1] + 1], '*');
		text[side] = '\n';
		std::fwrite(text.data(), 1, side + 1, stdout);
	}
}

// ---- The program

const char USAGE[] =
		"usage: tractor_path [--debug] < FIELD\n"
		"Prints Yes if a tractor moving right and down can cross the field, else No.\n"
		"FIELD is the side n (1 to 1000000), then n rows of n cells: . open, x obstacle.\n"
		"It must be UTF-8 text with \\n or \\r\\n line ends.\n"
		"  --debug  first draw the field: * route, V reachable (n up to 10000)\n";

void answer(bool debug) {
	LineReader line;
	const Packer packer;
	const size_t side = read_side(line, debug);
	Row open((side + 63) / 64), reached(open.size());
	vector<Row> all_open, all_reached; // Only --debug keeps these.
	reached[0] = 1; // The tractor enters the first cell as if from above.
	for (size_t y = 0; y < side; ++y) {
		read_row(line, y, side, packer, open);
		drive(reached, open);
		if (debug) {
			all_open.push_back(open);
			all_reached.push_back(reached);
		}
	}
	read_end(line);
	const bool gets_home = has(reached, side - 1);
	if (debug) draw(all_open, all_reached, gets_home);
	std::puts(gets_home ? "Yes" : "No");
}

} // namespace

int main(int argc, char** argv) {
	static char output_buffer[1 << 16];
	std::setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
	std::setvbuf(stdin, nullptr, _IONBF, 0); // LineReader has a buffer of its own.
	std::set_new_handler([] { refuse("out of memory"); });
	bool debug = false, help = false;
	for (const string& option : vector<string>(argv + 1, argv + argc)) {
		if (option == "--debug") {
			debug = true;
		} else if (option == "--help") {
			help = true;
		} else {
			refuse("unknown option " + quote(option) + "; try --help");
		}
	}
	if (help) {
		std::fputs(USAGE, stdout);
	} else {
		answer(debug);
	}
	if (std::fflush(stdout) != 0 || std::ferror(stdout)) refuse("cannot write the answer");
}
