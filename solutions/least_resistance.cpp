// Path of least resistance: the cheapest way across a grid whose top and bottom rows touch.
//
// Input   Rows of integers. A blank line ends a grid, and any number of grids may follow.
// Output  For each grid: "Yes" if a path gets through every column, else "No"; its total; its rows.
//         A path moves right and up, straight on or down, and its running total never passes 50.
// Idea    A lower running total is never worse, so one pass keeps the best path to each cell. A
//         path's total and its moves are one number, so one comparison also settles a tie.
// Ties    Furthest, then cheapest, then the lowest start row, then at each step the first of: up,
//         straight on, down, round the edge.
// Cost    O(cells) time, and a sort of the rows every 20 or so columns. About 2.5 bytes a cell, and
//         8 more if cells pass 16 bits.

#include <algorithm>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

// ---- Constants and types ------------------------------------------------------------------------

using std::size_t;
using Total = std::int64_t;
using Row = std::uint32_t; // Counted from 0.

const Total LIMIT = 50;
const Total MAX_MAGNITUDE = 1000000000000;
const size_t MAX_COLUMNS = 1000000; // So a total stays within 10^18.
const size_t MAX_CELLS = 25000000;

const char USAGE[] =
		"usage: least_resistance [--debug] < GRIDS\n"
		"Prints the cheapest path from left to right whose running total never passes 50.\n"
		"GRIDS has one row of integers on each line, and a blank line between grids.\n"
		"It must be UTF-8 text with \\n or \\r\\n line ends.\n"
		"  --debug  first draw each grid with its path marked\n";

void flush_output();

// Ends the program with one line on standard error. Line 0 means no particular line.
[[noreturn]] void refuse(long long line, const char* format, ...) {
	flush_output();
	std::fputs("error: ", stderr);
	if (line > 0) std::fprintf(stderr, "line %lld: ", line);
	va_list values;
	va_start(values, format);
	std::vfprintf(stderr, format, values);
	va_end(values);
	std::fputc('\n', stderr);
	std::exit(2);
}

unsigned byte_of(char c) { return static_cast<unsigned char>(c); }

// The start of a text, made safe to show in a message.
struct Quote {
	char text[84];

	Quote(const char* from, const char* to) {
		char* out = text;
		for (int i = 0; i < 20 && from < to; ++i) {
			const unsigned byte = byte_of(*from++);
			out += std::snprintf(out, 5, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02X", byte);
		}
		std::snprintf(out, 4, "%s", from < to ? "..." : "");
	}
};

// An array that grows and is kept from grid to grid. Touching fresh memory costs as much as
// solving does, and unlike std::vector, realloc can grow a large array without copying it.
template <class T>
struct Array {
	T* items;
	size_t capacity;

	// Returns the items, with room for at least `count` of them.
	T* reserve(size_t count) {
		if (count > capacity) grow(count + count / 2);
		return items;
	}

	void grow(size_t count) {
		void* larger = std::realloc(items, count * sizeof(T));
		if (larger == nullptr) refuse(0, "out of memory");
		items = static_cast<T*>(larger);
		capacity = count;
	}
};

// The cells, row after row. Most grids need only 16 bits a cell, so `wide` takes no memory until
// some cell needs more. Then it holds them all.
struct Grid {
	size_t rows, columns;
	Array<std::int16_t> narrow;
	Array<Total> wide;
	size_t wide_count; // Cells from here on are only in `narrow` so far.

	void widen_up_to(size_t count) {
		std::copy(narrow.items + wide_count, narrow.items + count, wide.reserve(count) + wide_count);
		wide_count = count;
	}

	void set_wide(size_t i, Total value) {
		widen_up_to(i + 1);
		wide.items[i] = value;
	}
};

struct Path {
	Total total;
	size_t length;
	const Row* rows;
};

// ---- Reading: text ------------------------------------------------------------------------------

unsigned digit_of(char c) { return byte_of(c) - '0'; } // Above 9 if it is no digit.
bool is_digit(char c) { return digit_of(c) <= 9; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool starts_non_ascii(char c) { return c >= '\xC2' && c <= '\xF4'; }
bool is_separator(char c) { return c == ',' || c == ';'; }
bool is_opener(char c) { return c == '(' || c == '[' || c == '{'; }
bool is_closer(char c) { return c == ')' || c == ']' || c == '}'; }
inline bool ends_word(char c) {
	return c == ' ' || c == '\n' || c == '\t' || is_separator(c) || is_closer(c);
}
bool at_comment(const char* p) { return p[0] == '/' && p[1] == '/'; }
bool at_no_break_space(const char* p) { return p[0] == '\xC2' && p[1] == '\xA0'; }

// Standard input, a block at a time. A block ends between words, so only the code that skips gaps
// has to watch for its end, where a zero byte stands.
namespace input {

const size_t BLOCK = 1 << 16;
const size_t MAX_WORD = 32000000;
Array<char> buffer;
char* end;
size_t waiting; // Bytes after `end` that belong to the next block.
long long line = 1;

// The start of the next block, which is empty at the end of the input.
const char* next_block() {
	if (waiting > 0) std::memmove(buffer.items, end + 1, waiting);
	size_t size = waiting;
	size_t cut = 0;
	for (bool found = false; !found;) {
		if (size > MAX_WORD) refuse(line, "more than %zu bytes with no gap", MAX_WORD);
		const size_t old = size;
		char* text = buffer.reserve(old + BLOCK + 2);
		cut = size += std::fread(text + old, 1, BLOCK, stdin);
		if (std::ferror(stdin)) refuse(0, "cannot read the input");
		if (std::feof(stdin)) break;
		while (cut > old && !ends_word(text[cut - 1]) && text[cut - 1] != '\xA0') --cut;
		found = cut > old;
	}
	waiting = size - cut;
	end = buffer.items + cut;
	std::memmove(end + 1, end, waiting);
	*end = '\0';
	end[waiting + 1] = '\0'; // next_digits may look at end[1].
	return buffer.items;
}

} // namespace input

inline bool at_line_end(const char* p) {
	return p[0] == '\n' || (p[0] == '\r' && p[1] == '\n') || p == input::end;
}
inline bool at_row_end(const char* p) { return at_line_end(p) || is_closer(*p) || at_comment(p); }

// After this, p == input::end only at the end of the input.
inline const char* skip_blanks(const char* p) {
	for (;; ++p) {
		if (p == input::end) p = input::next_block();
		if (at_no_break_space(p)) {
			++p;
		} else if (*p != ' ' && *p != '\t') {
			return p;
		}
	}
}

[[noreturn]] void refuse_word(const char* word, const char* expected) {
	const char* stop = word;
	do {
		if (*stop == '\r' || *stop == '\0') expected = "UTF-8 text with \\n or \\r\\n line ends";
	} while (!at_line_end(++stop) && !ends_word(*stop));
	refuse(input::line, "expected %s, found '%s'", expected, Quote(word, stop).text);
}

// Skips a title or a comment. A number in a title shows that it is really a row with a bad cell.
const char* skip_prose(const char* p) {
	bool in_title = true;
	char start[24] = {}; // For the message, since the block may be gone by then.
	std::strncat(start, p, 21);
	for (char before = ' '; !at_line_end(p);) {
		if (*p == '\r' || *p == '\0') refuse_word(p, "text");
		if (at_comment(p)) in_title = false;
		const bool wide_digit = p[0] == '\xEF' && p[1] == '\xBC' && p[2] >= '\x90' && p[2] <= '\x99';
		if (in_title && (wide_digit || (is_digit(*p) && !is_letter(before) && !is_digit(before)))) {
			refuse(input::line, "expected integers, or a title with no number in it, found '%s'",
			       Quote(start, start + std::strcspn(start, "\r\n")).text);
		}
		before = *p++;
		if (p == input::end) p = input::next_block();
	}
	return p;
}

// ---- Reading: rows ------------------------------------------------------------------------------

const char A_CELL[] = "an integer";

bool at_minus_sign(const char* p) { return p[0] == '\xE2' && p[1] == '\x88' && p[2] == '\x92'; }

// Finds the rows among titles, comments, brackets and blank lines.
namespace reader {

const char* at;           // The next unread byte.
long long title_line = 0; // A title that still waits for its grid.
char kind = '\0';         // Of this row's gaps: ' ', ',' or ';'.
char last_gap = ' ';
bool bracketed = false; // This grid has opened a bracket.
bool line_used = false; // This line is not blank.

void start() {
	at = input::next_block();
	if (std::strncmp(at, "\xEF\xBB\xBF", 3) == 0) at += 3; // A byte-order mark.
}

// Moves past a bracket, a comment or a title, if one comes next.
bool skip_decoration(bool title_allowed) {
	if (is_opener(*at)) {
		bracketed = true;
		++at;
	} else if (is_closer(*at)) {
		at = skip_blanks(at + 1);
		if (is_separator(*at)) at = skip_blanks(at + 1);
		if (!bracketed && !at_row_end(at)) refuse_word(at, "a new line after an unopened bracket");
	} else if (at_comment(at)) {
		at = skip_prose(at);
	} else if (title_allowed && (is_letter(*at) || starts_non_ascii(*at)) && !at_minus_sign(at)) {
		title_line = input::line;
		at = skip_prose(at);
	} else {
		return false;
	}
	return line_used = true;
}

// Moves to the first cell of a row. False if the input ends first, or a blank line ends the grid.
bool find_row(bool first) {
	bool after_separator = false;
	for (at = skip_blanks(at); at != input::end; at = skip_blanks(at)) {
		if (at_line_end(at)) {
			at += *at == '\r' ? 2 : 1;
			++input::line;
			if (!line_used && !first) {
				bracketed = false; // The next grid starts afresh.
				return false;
			}
			line_used = after_separator = false;
		} else if (is_separator(*at)) {
			after_separator = true;
			++at;
		} else if (!skip_decoration(first && !line_used && !after_separator)) {
			if (after_separator) refuse(input::line, "empty cell at the start of a row");
			title_line = 0;
			return line_used = true;
		}
	}
	if (title_line != 0) refuse(title_line, "expected rows of integers after this title");
	return false;
}

// Moves past the gap after a cell. False if the row ends there.
inline bool skip_gap(const char* cell, const char* gap) {
	if (!ends_word(*gap) && !at_no_break_space(gap) && !at_row_end(gap)) refuse_word(cell, A_CELL);
	at = skip_blanks(gap);
	const char found = is_separator(*at) ? *at : ' ';
	if (found != ' ') at = skip_blanks(at + 1);
	if (at_row_end(at)) return false;
	if (is_separator(*at)) refuse(input::line, "empty cell between two separators");
	if (kind != '\0' && kind != found) {
		refuse(input::line, "mixed separators: use one kind, and put each row on its own line");
	}
	kind = last_gap = found;
	return true;
}

// Cells that follow one another with the same gap: where the last one starts, and the gap after it.
struct Run {
	const char *cell, *gap;
};

// read_run(p, usual) takes the cells from p on while `usual` follows each, perhaps with spaces. So
// only what breaks a run is examined here. The run's cell is null if there is no cell at p.
template <class ReadRun>
void read_row(ReadRun read_run) {
	kind = '\0';
	for (bool more = true; more;) {
		const Run run = read_run(at, last_gap);
		if (run.cell == nullptr) refuse_word(at, A_CELL);
		if (run.cell != at) kind = last_gap;
		more = skip_gap(run.cell, run.gap);
	}
	if (bracketed && !is_closer(*at)) refuse(input::line, "expected a bracket to close the row");
}

} // namespace reader

// ---- Reading: grids -----------------------------------------------------------------------------

// A cell's digits start at place[negative]. Signs come at random, so arithmetic on `negative` is
// faster than a branch that is often guessed wrong.
struct Digits {
	const char* place;
	Total negative; // 0 or 1.

	const char* first() const { return place + negative; }
	bool found() const { return is_digit(*first()); }
};

// Looks past the sign, if any, of the cell at p.
inline Digits find_digits(const char* p) {
	const Digits plain = {p, *p == '-'};
	if (plain.found()) return plain;
	return at_minus_sign(p) ? Digits{p + 2, 1} : Digits{p + (*p == '+'), 0};
}

// The digits of the next cell, if only one byte and perhaps a '-' come before them. This is
// {p, *p == '-'} for p = first() + length + 1. But loading *p would have to wait for this cell's
// sign, which waited for the one before. So both bytes that it may be are loaded ahead of time.
inline Digits next_digits(Digits digits, size_t length) {
	const char* ahead = digits.place + length + 1;
	const unsigned both = byte_of(ahead[0]) | byte_of(ahead[1]) << 8;
	return {ahead + digits.negative, (both >> 8 * digits.negative & 0xFF) == '-'};
}

// Reads a run of cells into the grid, which has `count` cells so far.
reader::Run read_run(const char* start, char usual, Grid& grid, size_t& count) {
	const size_t most = static_cast<size_t>(input::end - start) / 2 + 1; // Gaps take bytes too.
	std::int16_t* const cells = grid.narrow.reserve(count + most);
	std::int16_t* out = cells + count;
	reader::Run run = {nullptr, nullptr};
	for (Digits digits = {start, *start == '-'};;) {
		const char* cell = digits.place;
		if (!digits.found()) {
			while (*cell == ' ') ++cell;
			digits = find_digits(cell);
			if (!digits.found()) break;
		}
		const char* const first = digits.first();
		Total magnitude = digit_of(first[0]);
		size_t length = 1;
		while (is_digit(first[length])) {
			magnitude = 10 * magnitude + digit_of(first[length++]);
			if (magnitude > MAX_MAGNITUDE) refuse_word(cell, "a cell from -10^12 to 10^12");
		}
		const Total value = magnitude * (1 - 2 * digits.negative);
		*out = static_cast<std::int16_t>(value);
		if (magnitude > INT16_MAX) grid.set_wide(static_cast<size_t>(out - cells), value);
		++out;
		run = {cell, first + length};
		if (*run.gap != usual) break;
		digits = next_digits(digits, length);
	}
	count = static_cast<size_t>(out - cells);
	return run;
}

// Appends one row to the grid and returns its length.
size_t read_cells(Grid& grid) {
	const size_t first = grid.rows * grid.columns;
	size_t count = first;
	reader::read_row([&](const char* word, char usual) -> reader::Run {
		const reader::Run run = read_run(word, usual, grid, count);
		if (count > MAX_CELLS) refuse(input::line, "a grid has at most %zu cells", MAX_CELLS);
		if (count - first > MAX_COLUMNS) {
			refuse(input::line, "a row has at most %zu cells", MAX_COLUMNS);
		}
		return run;
	});
	return count - first;
}

// False if no grid is left.
bool read_grid(Grid& grid) {
	grid.rows = grid.wide_count = 0;
	for (; reader::find_row(grid.rows == 0); ++grid.rows) {
		const size_t found = read_cells(grid);
		if (grid.rows == 0) grid.columns = found;
		if (found != grid.columns) {
			const bool like_header = grid.rows == 1 && grid.columns == 2 && found > 2;
			refuse(input::line, "expected %zu cells, found %zu%s", grid.columns, found,
			       like_header ? "; if the row above is a size header, remove it" : "");
		}
	}
	if (grid.wide_count > 0) grid.widen_up_to(grid.rows * grid.columns);
	return grid.rows > 0;
}

// ---- Solving: keys ------------------------------------------------------------------------------

// A path's Order is its start row, followed by two bits for each move. Of two paths, the one with
// the lower order wins a tie. DOWN from the bottom row goes round to the top. For example, a path
// that starts in row 3 and goes up, down and straight on has the order 11 00 10 01.
using Order = std::int64_t;
const Order UP = 0, STRAIGHT = 1, DOWN = 2, ROUND_TO_BOTTOM = 3;

// A path's Key is its total and its order, compared by total first. The better path has the lesser
// key. Totals are counted from START, so a key is negative just when its total is within the limit.
const Total START = -(LIMIT + 1);

int bits_in(size_t number) {
	int bits = 0;
	while (number >> bits != 0) ++bits;
	return bits;
}

// With narrow cells a key is one word. Totals stay within columns * 2^15, and keys within 2^62.
struct NarrowKeys {
	using Cell = std::int16_t;
	using Key = std::int64_t;
	int order_bits;
	Key unit;

	explicit NarrowKeys(size_t columns)
			: order_bits(62 - 15 - bits_in(columns)), unit(Key{1} << order_bits) {}

	static const Cell* cells_of(const Grid& grid) { return grid.narrow.items; }
	Key make(Total total, Order order) const { return total * unit + order; }
	Order order(Key key) const { return key & (unit - 1); }
	Total total(Key key) const { return (key - order(key)) / unit; }
	static Key lesser(Key a, Key b) { return b < a ? b : a; }
	static bool negative(Key key) { return key < 0; }
	static Key unreached() { return Key{1} << 62; } // No cell can make this negative.
};

// With wide cells the total needs a word of its own.
struct WideKeys {
	using Cell = Total;
	struct Key {
		Total total;
		Order order;

		Key operator+(Key other) const { return {total + other.total, order + other.order}; }
	};
	int order_bits = 63;

	explicit WideKeys(size_t /*columns*/) {}

	static const Cell* cells_of(const Grid& grid) { return grid.wide.items; }
	static Key make(Total total, Order order) { return {total, order}; }
	static Order order(Key key) { return key.order; }
	static Total total(Key key) { return key.total; }
	static Key lesser(Key a, Key b) {
		const bool b_wins = b.total - (b.order < a.order) < a.total; // A borrow, as in subtraction.
		return {std::min(a.total, b.total), a.order + b_wins * (b.order - a.order)};
	}
	static bool negative(Key key) { return key.total < 0; }
	static Key unreached() { return {Total{1} << 62, 0}; }
};

// ---- Solving: the pass --------------------------------------------------------------------------

// An order has room for only a stretch of about 20 moves. After each stretch the paths are sorted,
// and each goes on with its rank in place of a start row. That leaves their order as it was.
// `history` keeps the sorted lists. An entry is an order, followed by the row that it leads to.
Array<Order> history;
Array<Row> path_rows;

template <class Keys>
class Solver {
	using Cell = typename Keys::Cell;
	using Key = typename Keys::Key;

 public:
	explicit Solver(const Grid& grid)
			: keys(grid.columns),
				cells(Keys::cells_of(grid)),
				height(grid.rows),
				width(grid.columns),
				row_bits(bits_in(height - 1)),
				// A key must hold a rank and the moves. An entry must hold those and a row.
				move_bits(std::min(keys.order_bits - row_bits, 63 - 2 * row_bits) / 2 * 2) {
		static Array<Key> column;
		best = column.reserve(height + 1);
	}

	// The path is valid until the next grid is solved.
	Path solve() {
		Key winner = enter_first_column();
		if (!Keys::negative(winner)) return {0, 0, nullptr};
		size_t length = 1;
		size_t stretch = 0;
		for (Order place = rank_place(); length < width; ++length) {
			if (place == 1) {
				rank_paths(stretch++);
				place = rank_place();
			}
			place >>= 2;
			const Key least = enter_column(length, place);
			if (!Keys::negative(least)) break;
			winner = least;
		}
		return {keys.total(winner) - START, length, spell_out(keys.order(winner), length)};
	}

 private:
	Order rank_place() const { return Order{1} << move_bits; }
	Order ranked(size_t rank) const { return static_cast<Order>(rank) * rank_place(); }
	size_t row_in(Order entry) const { return static_cast<size_t>(entry & ((1 << row_bits) - 1)); }

	Key enter(Key from, Cell cell) const {
		const Key key = from + keys.make(cell, 0);
		return Keys::negative(key) ? key : Keys::unreached();
	}

	// After this and after enter_column, best[row] is the key of the best path that ends in that row
	// of the column. Both return the least of those keys.
	Key enter_first_column() {
		Key least = Keys::unreached();
		for (size_t row = 0; row < height; ++row) {
			best[row] = enter(keys.make(START, ranked(row)), cells[row * width]);
			least = Keys::lesser(least, best[row]);
		}
		return least;
	}

	// `place` is the worth of this column's move in an order.
	Key enter_column(size_t column, Order place) {
		const auto moved = [&](Key key, Order move) { return key + keys.make(0, move * place); };
		best[height] = moved(best[0], ROUND_TO_BOTTOM - UP); // The top row, as if below the bottom.
		Key above = best[height - 1];
		Key level = best[0];
		Key least = Keys::unreached();
		for (size_t row = 0, cell = column; row < height; ++row, cell += width) {
			const Key below = best[row + 1];
			const Key from = Keys::lesser(moved(above, DOWN), moved(level, STRAIGHT));
			best[row] = enter(Keys::lesser(from, moved(below, UP)), cells[cell]);
			least = Keys::lesser(least, best[row]);
			above = level;
			level = below;
		}
		return least;
	}

	void rank_paths(size_t stretch) {
		Order* sorted = history.reserve((stretch + 1) * height) + stretch * height;
		for (size_t row = 0; row < height; ++row) {
			sorted[row] = keys.order(best[row]) << row_bits | static_cast<Order>(row);
		}
		std::sort(sorted, sorted + height);
		for (size_t rank = 0; rank < height; ++rank) {
			Key& key = best[row_in(sorted[rank])];
			key = key + keys.make(0, ranked(rank) - keys.order(key));
		}
	}

	// The rows of a path, last stretch first. Each order's rank leads to the stretch before it.
	const Row* spell_out(Order order, size_t length) const {
		const size_t span = static_cast<size_t>(move_bits / 2); // The moves in a full stretch.
		Row* rows = path_rows.reserve(length);
		size_t stretch = length > 1 ? (length - 2) / span : 0; // The one that has the last move.
		for (size_t end = length; end > 0; --stretch) {
			const size_t first = stretch * span;
			const Order rank = order >> move_bits;
			Order entry = rank; // In the first stretch, the rank is the row.
			if (stretch > 0) entry = history.items[(stretch - 1) * height + static_cast<size_t>(rank)];
			follow(order, row_in(entry), rows + first, rows + end);
			order = entry >> row_bits;
			end = first;
		}
		return rows;
	}

	// Makes an order's moves from `row` on, and fills [out, end) with the rows that they pass.
	void follow(Order order, size_t row, Row* out, const Row* end) const {
		size_t change[4] = {};
		change[UP] = size_t{0} - 1;
		change[DOWN] = 1;
		change[ROUND_TO_BOTTOM] = height - 1;
		std::uint64_t moves = static_cast<std::uint64_t>(order) << (64 - move_bits); // First on top.
		for (; out < end; moves <<= 2) {
			*out++ = static_cast<Row>(row);
			row += change[moves >> 62];
			row *= row != height; // Round to the top, with no branch.
		}
	}

	const Keys keys;
	const Cell* const cells;
	const size_t height, width;
	const int row_bits, move_bits; // In an order: of the row or rank, and of a stretch's moves.
	Key* best;
};

// ---- Printing -----------------------------------------------------------------------------------

namespace output {

const size_t BLOCK = 1 << 16;
const size_t LONGEST_PIECE = 32;
char block[BLOCK + LONGEST_PIECE];
char* end = block;

// Returns where to write the next piece, given the end of the last one.
inline char* make_room(char* out) {
	if (out < block + BLOCK) return out;
	end = out;
	flush_output();
	return block;
}

} // namespace output

void flush_output() {
	const size_t size = static_cast<size_t>(output::end - output::block);
	output::end = output::block;
	if (std::fwrite(output::block, 1, size, stdout) != size || std::fflush(stdout) != 0) {
		std::fputs("error: cannot write the answer\n", stderr);
		std::exit(2);
	}
}

// A number in decimal. Spaces stand on both sides, so it can be copied in a piece of a fixed size.
struct Decimal {
	static const size_t LONGEST = 24;
	Total tag; // 2 * value + 1, so that 0 means unused.
	size_t length;
	char text[2 * LONGEST];

	const char* last(size_t count) const { return text + LONGEST - count; }

	void set(Total value) {
		std::memset(text, ' ', sizeof text);
		char* first = text + LONGEST;
		Total rest = std::abs(value);
		do {
			*--first = static_cast<char>('0' + rest % 10);
			rest /= 10;
		} while (rest != 0);
		first[-1] = " -"[value < 0];
		length = static_cast<size_t>(text + LONGEST - first) + (value < 0);
		tag = 2 * value + 1;
	}
};

// The same few numbers come again and again, so each is spelled once and kept for a while.
inline const Decimal& decimal(Total value) {
	static Decimal recent[2048];
	Decimal& kept = recent[static_cast<size_t>(value) % 2048];
	if (kept.tag != 2 * value + 1) kept.set(value);
	return kept;
}

// How many characters the widest cell takes.
template <class Cell>
size_t widest(const Cell* cells, size_t count) {
	size_t width = 1;
	Total lowest = 0, highest = 9; // What fits in that width.
	for (size_t i = 0; i < count; ++i) {
		for (; cells[i] < lowest || cells[i] > highest; ++width) {
			lowest = -highest;
			highest = 10 * highest + 9;
		}
	}
	return width;
}

template <class Cell>
void draw(const Cell* cells, size_t rows, size_t columns, const Path path) {
	const size_t width = widest(cells, rows * columns); // At most 14.
	char* out = output::end;
	for (Row row = 0; row < rows; ++row) {
		for (size_t column = 0; column < columns; ++column) {
			const bool on_path = column < path.length && path.rows[column] == row;
			out = output::make_room(out);
			std::memcpy(out + 1, decimal(*cells++).last(width), 16);
			out[0] = " ["[on_path];
			out[1 + width] = " ]"[on_path];
			out += width + 2;
		}
		if (out[-1] == ' ') --out;
		*out++ = '\n';
	}
	output::end = out;
}

// Writes `before`, then the value, and returns the place after them.
inline char* append(char* out, char before, Total value) {
	const Decimal& number = decimal(value);
	out = output::make_room(out);
	*out = before;
	std::memcpy(out + 1, number.last(number.length), Decimal::LONGEST);
	return out + 1 + number.length;
}

void print(const Path& path, bool gets_through) {
	char* out = output::make_room(output::end);
	out = gets_through ? std::copy_n("Yes", 3, out) : std::copy_n("No", 2, out);
	out = append(out, '\n', path.total);
	for (size_t column = 0; column < path.length; ++column) {
		out = append(out, column == 0 ? '\n' : ' ', path.rows[column] + 1);
	}
	if (path.length == 0) *out++ = '\n';
	*out++ = '\n';
	output::end = out;
}

// ---- The program --------------------------------------------------------------------------------

template <class Keys>
void answer_grid(const Grid& grid, bool debug) {
	const Path path = Solver<Keys>(grid).solve();
	if (debug) draw(Keys::cells_of(grid), grid.rows, grid.columns, path);
	print(path, path.length == grid.columns);
}

void answer(bool debug) {
	static Grid grid;
	reader::start();
	bool any = false;
	for (; read_grid(grid); any = true) {
		// Called through a pointer, the pass stays out of main, where GCC optimises it for size.
		const auto answer_it = grid.wide_count == 0 ? answer_grid<NarrowKeys> : answer_grid<WideKeys>;
		answer_it(grid, debug);
	}
	if (!any) refuse(0, "expected rows of integers, found the end of the input");
}

} // namespace

int main(int argc, char** argv) {
	std::setvbuf(stdin, nullptr, _IONBF, 0); // The program has blocks of its own.
	std::setvbuf(stdout, nullptr, _IONBF, 0);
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
		output::end = std::copy(USAGE, USAGE + sizeof USAGE - 1, output::end);
	} else {
		answer(debug);
	}
	flush_output();
}
