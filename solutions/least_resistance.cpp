// Path of least resistance: the cheapest way across a grid whose top and bottom rows touch.
//
// Input   Rows of integers. A blank line ends a grid, and any number of grids may follow.
// Output  For each grid: "Yes" if a path gets through every column, else "No"; its total; its rows.
//         A path moves right and up, straight on or down, and its running total never passes 50.
// Idea    A lower running total is never worse, so one pass keeps the best path to each cell. A
//         path's total and its moves are one number, so one comparison also settles a tie.
// Ties    Furthest, then cheapest, then the lowest start row, then at each step the first of: up,
//         straight on, down, round the edge.
// Cost    O(cells) time, and a sort of the rows every 20 or so columns. 3 to 6 bytes a cell, and
//         five times that if cells pass 16 bits.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <new>
#include <string>
#include <utility>
#include <vector>

namespace {

using std::size_t;
using std::string;
using std::to_string;
using std::vector;

using Total = std::int64_t;

const Total LIMIT = 50;
const Total MAX_MAGNITUDE = 1000000000000;
const size_t MAX_COLUMNS = 1000000; // So a total stays within 10^18.
const size_t MAX_CELLS = 25000000, MAX_LINE = 100000000;

// The cells, row after row. On a large grid, touching fresh memory costs as much as solving does.
// So they are `narrow` until one needs more than 16 bits, and from then on all are `wide`.
struct Grid {
	size_t rows = 0, columns = 0;
	vector<std::int16_t> narrow;
	vector<Total> wide;
};

struct Path {
	Total total = 0;
	vector<std::uint32_t> rows; // Counted from 0.
};

// ---- Solving: keys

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

	static Key make(Total total, Order order) { return {total, order}; }
	static Order order(Key key) { return key.order; }
	static Total total(Key key) { return key.total; }
	static Key lesser(Key a, Key b) { // By arithmetic, as a branch would often be guessed wrong.
		const bool b_wins = b.total - (b.order < a.order) < a.total; // A borrow, as in subtraction.
		return {std::min(a.total, b.total), a.order + b_wins * (b.order - a.order)};
	}
	static bool negative(Key key) { return key.total < 0; }
	static Key unreached() { return {Total{1} << 62, 0}; }
};

// ---- Solving: the pass

// An order has room for only a stretch of about 20 moves. After each stretch the paths are sorted,
// and each goes on with its rank in place of a start row. That leaves their order as it was.
template <class Keys>
class Solver {
	using Cell = typename Keys::Cell;
	using Key = typename Keys::Key;

 public:
	// One solver serves many grids, so that its arrays are made only once.
	const Path& solve(const vector<Cell>& cells, size_t rows, size_t columns) {
		prepare(rows, columns);
		Key winner = enter_first_column(cells.data());
		size_t length = Keys::negative(winner) ? 1 : 0;
		for (Order place = ranked(1); 0 < length && length < width; ++length) {
			if (place == 1) { // The stretch is full.
				rank_paths();
				place = ranked(1);
			}
			place >>= 2;
			const Key least = enter_column(&cells[length], place);
			if (!Keys::negative(least)) break;
			winner = least;
		}
		path.total = length > 0 ? keys.total(winner) - START : 0;
		spell_out(keys.order(winner), length);
		return path;
	}

 private:
	void prepare(size_t rows, size_t columns) {
		keys = Keys(columns);
		height = rows;
		width = columns;
		row_bits = bits_in(height - 1);
		// A key must hold a rank and the moves. An entry of the history must hold those and a row.
		// With 10 rows and 100 columns, a narrow key has 62 - 15 - 7 = 40 bits for its order. A rank
		// takes 4 of them. That leaves 36, for a stretch of 18 moves.
		move_bits = std::min(keys.order_bits - row_bits, 63 - 2 * row_bits) / 2 * 2;
		best.resize(height + 1);
		history.clear();
	}

	Order ranked(size_t rank) const { return static_cast<Order>(rank) << move_bits; }
	size_t row_in(Order entry) const { return static_cast<size_t>(entry & ((1 << row_bits) - 1)); }
	static Key within_limit(Key key) { return Keys::negative(key) ? key : Keys::unreached(); }

	// After this and after enter_column, best[row] is the key of the best path that ends in that row
	// of the column. Both take the column's top cell, and return the least of those keys.
	Key enter_first_column(const Cell* top) {
		Key least = Keys::unreached();
		for (size_t row = 0; row < height; ++row) {
			best[row] = within_limit(keys.make(START + top[row * width], ranked(row)));
			least = Keys::lesser(least, best[row]);
		}
		return least;
	}

	// `place` is the worth of this column's move in an order.
	Key enter_column(const Cell* top, Order place) {
		const auto moved = [&](Key key, Order move) { return key + keys.make(0, move * place); };
		best[height] = moved(best[0], ROUND_TO_BOTTOM - UP); // The top row, as if below the bottom.
		Key above = best[height - 1];
		Key level = best[0];
		Key least = Keys::unreached();
		size_t cell = 0;
		for (Key *key = best.data(), *end = key + height; key < end; ++key, cell += width) {
			const Key below = key[1];
			Key from = Keys::lesser(moved(above, DOWN), moved(level, STRAIGHT));
			from = Keys::lesser(from, moved(below, UP));
			*key = within_limit(from + keys.make(top[cell], 0));
			least = Keys::lesser(least, *key);
			above = level;
			level = below;
		}
		return least;
	}

	// Sorts the paths by order, keeps that list in the history, and gives each path its rank. With
	// stretches of two moves, and an order written as its start row or rank and then its moves:
	//
	//   path ends in    order before    rank    order after
	//   row 0           1 01 00         1       1 00 00
	//   row 1           1 01 01         2       2 00 00
	//   row 2           0 10 10         0       0 00 00
	void rank_paths() {
		for (size_t row = 0; row < height; ++row) {
			history.push_back(keys.order(best[row]) << row_bits | static_cast<Order>(row));
		}
		Order* const sorted = &history[history.size() - height];
		std::sort(sorted, sorted + height);
		for (size_t rank = 0; rank < height; ++rank) {
			Key& key = best[row_in(sorted[rank])];
			key = key + keys.make(0, ranked(rank) - keys.order(key));
		}
	}

	// Finds the rows of a path, last stretch first. Each order's rank leads to the stretch before it.
	// In the example above, say that the winner's order is 0 01 00 after one more stretch. Entry 0 of
	// the history ends in row 2, so the last stretch has the rows 2, 2, 1. That entry's own order is
	// 0 10 10, so the first stretch has the rows 0, 1, 2.
	void spell_out(Order order, size_t length) {
		path.rows.resize(length);
		const size_t span = static_cast<size_t>(move_bits / 2); // The moves in a full stretch.
		size_t stretch = length > 1 ? (length - 2) / span : 0; // The one that has the last move.
		for (size_t end = length; end > 0; --stretch) {
			const Order rank = order >> move_bits;
			Order entry = rank; // In the first stretch, the rank is the row.
			if (stretch > 0) entry = history[(stretch - 1) * height + static_cast<size_t>(rank)];
			follow(order, row_in(entry), stretch * span, end);
			order = entry >> row_bits;
			end = stretch * span;
		}
	}

	// Makes an order's moves from `row` on, and notes the rows in columns [column, end).
	void follow(Order order, size_t row, size_t column, size_t end) {
		const size_t rows_down[4] = {height - 1, 0, 1, height - 1}; // For each move, going round.
		for (int shift = move_bits; column < end; ++column) {
			path.rows[column] = static_cast<std::uint32_t>(row);
			shift = std::max(0, shift - 2);
			row += rows_down[order >> shift & 3];
			row -= row >= height ? height : 0;
		}
	}

	Keys keys{1};
	size_t height = 0, width = 0;
	int row_bits = 0, move_bits = 0; // In an order: of the row or rank, and of a stretch's moves.
	vector<Key> best;
	vector<Order> history; // Each stretch's sorted list. An entry is an order, then its last row.
	Path path;
};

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

// ---- Reading: symbols and titles

const char UNCLOSED[] = "the input ends inside a bracket that is never closed";

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_quote(char c) { return c == '"' || c == '\''; }
bool is_separator(char c) { return c == ',' || c == ';'; }
bool separates_fields(char c) { return is_separator(c) || c == '\t'; }
bool is_opener(char c) { return c == '(' || c == '[' || c == '{'; }
bool is_closer(char c) { return c == ')' || c == ']' || c == '}'; }
bool at_comment(const char* p) { return p[0] == '/' && p[1] == '/'; }
bool at_minus_sign(const char* p) { return p[0] == '\xE2' && p[1] == '\x88' && p[2] == '\x92'; }
inline bool at_line_end(const char* p) { return *p == '\n' || at_comment(p); }
inline bool at_row_end(const char* p) { return at_line_end(p) || is_closer(*p); }

inline const char* skip_gaps(const char* p) {
	while (is_separator(*(p = skip_blanks(p)))) ++p;
	return p;
}

// Inside two brackets a row may be wrapped: it goes on over comments and line ends.
const char* skip_line_ends(LineReader& line, const char* p, size_t depth) {
	while (depth >= 2 && at_line_end(p)) {
		skip_prose(line, p);
		if (!line.next()) refuse(UNCLOSED);
		p = skip_blanks(line.begin());
	}
	return p;
}

size_t indent_of(const LineReader& line) {
	return size_t(skip_blanks(line.begin()) - line.begin());
}

// In "1. 3 4" the 1 numbers a list. Where a point ends one cell, it also ends the next: "1. 3. 4."
bool ends_list_number(const char* end) {
	const char* p = skip_blanks(end);
	if (end[-1] != '.' || p == end || at_row_end(p) || is_separator(*p)) return false;
	while (!is_digit(*p) && *p != '\n') ++p; // A sign.
	while (is_digit(*p)) ++p;
	return p[0] != '.' || is_digit(p[1]);
}

// Reads a number with a point, such as 3.0, 3. or 3.000000e+00, and returns its end. It returns
// nullptr if the number is not whole, or may mean something else: 1.000 may be a thousand.
const char* read_whole_decimal(const char* first, double& value) {
	char* end = nullptr;
	value = std::strtod(first, &end);
	const bool like_thousands =
			end - first > 4 && end[-4] == '.' && std::all_of(end - 3, end, is_digit);
	if (value != std::floor(value) || like_thousands || ends_list_number(end)) return nullptr;
	return end;
}

bool at_title(const char* p) {
	p += is_quote(*p);
	return is_letter(*p) || (*p >= '\xC2' && *p <= '\xF4' && !at_minus_sign(p));
}

// A number that stands alone shows that a line is no title, but a row with a bad cell.
bool has_number(const string& title) {
	for (const char* p = title.c_str(); *p; ++p) {
		if (p[0] == '\xEF' && p[1] == '\xBC' && p[2] >= '\x90' && p[2] <= '\x99') return true; // Wide.
		if (is_digit(*p) && !is_letter(p[-1]) && !is_digit(p[-1]) && p[-1] != '_') return true;
	}
	return false;
}

struct Title {
	size_t names = 0; // How many columns it could be naming.
	size_t openers = 0; // The brackets at its end, as in "grid = [".
	const char* rest = nullptr; // Where the line's data start, or else the line's end.
	// It is like a table's header if it is indented further than the first row. A title that is
	// quoted or cut into fields is always like a header, so its indent counts as SIZE_MAX.
	size_t indent = 0;
};

// In code such as "grid = [[1, 2]," or "int a[5][6] = {", finds the bracket that opens the data. It
// follows a '=' or a '(', and either another bracket or the line's end follows it.
const char* find_literal(const char* p) {
	for (; !at_line_end(p); ++p) {
		if (*p != '=' && *p != '(') continue;
		const char* const bracket = skip_blanks(p + 1);
		if (!is_opener(*bracket)) continue;
		const char* const next = skip_blanks(bracket + 1);
		if (is_opener(*next) || at_line_end(next)) return bracket;
	}
	return nullptr;
}

// A title's names are its fields, if it has separators or tabs, and otherwise its words.
Title read_title(const LineReader& line, const char* first) {
	Title title;
	title.rest = skip_prose(line, first);
	if (const char* const bracket = find_literal(first)) {
		title.openers = 1;
		title.rest = bracket + 1;
		return title;
	}
	string text(first, title.rest);
	text = text.substr(0, text.find("//"));
	size_t words = 1, fields = 1;
	bool in_quotes = false;
	char last = '\0';
	for (const char *p = text.c_str(), *next = p; *next != '\0'; next = skip_gaps(p)) {
		if (!in_quotes && next != p) ++words;
		if (!in_quotes && std::any_of(p, next, separates_fields)) ++fields;
		last = *next;
		p = next + 1;
		if (last == '"') in_quotes = !in_quotes;
		title.openers = is_opener(last) ? title.openers + 1 : 0;
	}
	if (last != ':' && has_number(text)) {
		refuse(line.place() + "expected integers, or a title with no number in it, found " +
		       quote(text));
	}
	if (text.compare(0, 8, "Columns ") == 0 && is_digit(text[8])) { // As Octave prints a wide matrix.
		refuse(line.place() + quote(text) + " starts only a part of a grid: put each row on one line");
	}
	const bool has_names = last != ':' && !is_opener(last) && !is_closer(last);
	if (has_names) title.names = fields > 1 ? fields : words;
	title.indent = is_quote(*first) || fields > 1 ? SIZE_MAX : indent_of(line);
	return title;
}

[[noreturn]] void refuse_labels(const string& place) {
	refuse(place + "the first column has no heading: remove row labels, or, if the line above is " +
	       "a title, end it with a colon");
}

// ---- Reading: cells

const char A_CELL[] = "a cell from -10^12 to 10^12";

// Above 9 if it is no digit, so one subtraction gives both the test and the value.
unsigned digit_of(char c) { return static_cast<unsigned char>(c) - unsigned{'0'}; }
inline bool at_plain_integer(const char* p) { return digit_of(p[*p == '-']) <= 9; }

struct Integer {
	Total value;
	const char* end;
};

// The digits at p, which belong to the cell that starts at `cell`.
inline Integer read_digits(const LineReader& line, const char* cell, const char* p) {
	Total value = digit_of(*p);
	while (digit_of(*++p) <= 9) {
		value = 10 * value + digit_of(*p);
		if (value > MAX_MAGNITUDE) refuse_word(line, cell, A_CELL);
	}
	return {value, p};
}

// Signs come at random, so arithmetic on `negative` is twice as fast as a branch.
inline Integer read_plain_integer(const LineReader& line, const char* cell) {
	const Total negative = *cell == '-';
	const Integer digits = read_digits(line, cell, cell + negative);
	return {digits.value * (1 - 2 * negative), digits.end};
}

Integer read_decimal(const LineReader& line, const char* cell, const char* first) {
	double value = 0;
	const char* const end = read_whole_decimal(first, value);
	if (!end) refuse_word(line, cell, "an integer");
	if (value > double{MAX_MAGNITUDE}) refuse_word(line, cell, A_CELL);
	return {static_cast<Total>(value), end};
}

// A cell in quotes, or with a point, a '+' or a typeset minus sign.
Integer read_odd_integer(const LineReader& line, const char* cell) {
	const bool quoted = is_quote(*cell);
	const char* const sign = cell + quoted;
	const char* const first = at_minus_sign(sign) ? sign + 3 : sign + (*sign == '+' || *sign == '-');
	if (!is_digit(*first)) refuse_word(line, cell, "an integer");
	Integer digits = read_digits(line, sign, first);
	if (*digits.end == '.') digits = read_decimal(line, sign, first);
	if (quoted && *digits.end != *cell) refuse_word(line, cell, "an integer");
	const bool negative = first != sign && *sign != '+';
	return {negative ? -digits.value : digits.value, digits.end + quoted};
}

inline Integer read_integer(const LineReader& line, const char* cell) {
	if (!at_plain_integer(cell)) return read_odd_integer(line, cell);
	const Integer integer = read_plain_integer(line, cell);
	return *integer.end == '.' ? read_odd_integer(line, cell) : integer;
}

inline void add_cell(Grid& grid, Total value) {
	const auto low_bits = static_cast<std::int16_t>(value);
	if (grid.wide.empty()) {
		if (low_bits == value) return grid.narrow.push_back(low_bits);
		grid.wide.assign(grid.narrow.begin(), grid.narrow.end());
	}
	grid.wide.push_back(value);
}

// Accounts write -5 as (5).
bool is_alone_in_parentheses(const char* cell) {
	return *skip_blanks(cell + std::strcspn(cell, " \t\xC2,;/)]}\n")) == ')';
}

// Whether the first column counts up by one, as row labels do. A lone row cannot show that.
bool counts_up(const Grid& grid) {
	const auto label = [&](size_t row) -> Total {
		return grid.wide.empty() ? grid.narrow[row * grid.columns] : grid.wide[row * grid.columns];
	};
	for (size_t row = 1; row < grid.rows; ++row) {
		if (label(row) != label(row - 1) + 1) return false;
	}
	return grid.rows > 1;
}

// ---- Reading: grids

// A grid may be typed, exported or copied from code. This reads the one that was meant, or refuses.
// It takes a line at a time, and calls back with each grid as soon as that is known to have ended.
class GridReader {
 public:
	explicit GridReader(std::function<void(const Grid&)> callback) : take(std::move(callback)) {}

	void read_all() {
		while (line.next()) read_line();
		if (depth > 0) refuse(UNCLOSED);
		if (!title_place.empty()) refuse(title_place + "expected rows of integers after this title");
		end_grid();
		if (!has_read_a_grid) refuse("expected rows of integers, found the end of the input");
	}

 private:
	void read_line() {
		const char* p = skip_blanks(line.begin());
		if (!at_plain_integer(p)) {
			if (*skip_gaps(p) == '\n') return read_line_of_gaps();
			const bool between_grids = grid.rows == 0 || !empty_row_place.empty();
			if (between_grids && at_title(p)) p = add_title(read_title(line, p));
		}
		for (bool after_separator = false; *p != '\n'; p = skip_blanks(p)) {
			if (at_comment(p)) {
				p = skip_prose(line, p);
			} else if (is_opener(*p)) {
				opener = *p++;
				++depth;
			} else if (is_closer(*p)) {
				p = close_bracket(p);
			} else if (is_separator(*p)) {
				after_separator = true;
				++p;
			} else {
				if (after_separator) refuse(line.place() + "empty cell at the start of a row");
				p = read_row(p);
			}
		}
	}

	// A blank line ends a grid. A spreadsheet's empty row, which has only separators, may
	// also stand inside one. So that grid waits until the next line shows which it is.
	void read_line_of_gaps() {
		if (grid.rows == 0 || grid_depth > 0) return;
		const bool tabs_separate_cells = grid.columns > 1 && usual_gap == '\t';
		const auto separates_cells = tabs_separate_cells ? separates_fields : is_separator;
		if (std::none_of(line.begin(), line.end(), separates_cells)) return end_grid();
		if (empty_row_place.empty()) empty_row_place = line.place();
		opener = '\0';
	}

	// Returns the rest of the line. One word inside two brackets, such as null, is a bad cell.
	const char* add_title(const Title& title) {
		if (depth >= 2 && title.names == 1) refuse_word(line, skip_blanks(line.begin()), "an integer");
		hand_over();
		depth += title.openers;
		title_place = line.place();
		if (title.names > 0) {
			size_t& indent = title_indents[title.names];
			indent = std::max(indent, title.indent);
		}
		return skip_blanks(title.rest);
	}

	const char* close_bracket(const char* p) {
		p = skip_blanks(p + 1);
		if (is_separator(*p)) p = skip_blanks(p + 1);
		if (depth > 0) {
			if (--depth < grid_depth) end_grid();
		} else if (!opener && !at_row_end(p)) {
			refuse_word(line, p, "a new line after an unopened bracket");
		}
		return p;
	}

	// Adds the row at `first` to the grid, and returns its end.
	const char* read_row(const char* first) {
		if (!empty_row_place.empty()) settle_empty_row(first);
		if (grid.rows == 0) start_grid();
		const bool like_negative = opener == '(' && is_alone_in_parentheses(first);
		size_t cells = 0;
		const char* const end = read_cells(first, grid, cells);
		if (like_negative) refuse_negative(first, end);
		const bool bracketed = opener || depth >= 2;
		if (bracketed && !is_closer(*end)) refuse(line.place() + "expected a bracket to close the row");
		grid_depth = bracketed && depth > 0 ? depth - 1 : depth;
		if (grid.rows++ == 0) grid.columns = cells;
		if (cells != grid.columns) refuse_width(cells);
		if (grid.rows * cells > MAX_CELLS) refuse_size("grid", MAX_CELLS);
		// To grow would be to copy into fresh memory, while room that is never touched costs nothing.
		if (grid.narrow.size() > 100000) grid.narrow.reserve(MAX_CELLS + MAX_COLUMNS);
		return end;
	}

	// After an empty row, only new brackets or a row of another width are sure to start a new grid.
	void settle_empty_row(const char* first) {
		if (depth >= 2) return hand_over();
		Grid next;
		read_cells(first, next, next.columns);
		if (next.columns == grid.columns) {
			refuse(empty_row_place + "an empty row: delete it, or use an empty line to start a new grid");
		}
		hand_over();
	}

	// Adds the cells of a row to `to`, counts them, and returns the end of the row.
	const char* read_cells(const char* first, Grid& to, size_t& cells) {
		char usual = usual_gap;
		const char* cell = first;
		for (size_t count = 1;; ++count) {
			const Integer integer = read_integer(line, cell);
			add_cell(to, integer.value);
			if (count > MAX_COLUMNS) refuse_size("row", MAX_COLUMNS);
			// Nearly every gap is like the last one. Not examining those halves the time.
			if (*integer.end == usual) {
				const char* next = integer.end + 1;
				while (*next == ' ') ++next;
				if (at_plain_integer(next)) {
					cell = next;
					continue;
				}
			}
			const bool row_ends = *integer.end == '\n' && depth < 2;
			cell = row_ends ? integer.end : skip_gap(cell, integer.end, count == 1);
			usual = usual_gap;
			if (at_row_end(cell)) {
				cells = count;
				return cell;
			}
		}
	}

	// Looks past the gap after a cell, and returns the next cell or else the end of the row. All gaps
	// of a row must be of one kind: commas, semicolons or blanks.
	const char* skip_gap(const char* cell, const char* gap, bool is_first) {
		const char* next = skip_blanks(gap);
		if (next == gap && !is_separator(*gap) && !at_row_end(gap))
			refuse_word(line, cell, "an integer");
		const auto tabs = at_line_end(next) ? 0 : std::count(gap, next, '\t');
		char kind = tabs > 0 ? '\t' : ' ';
		next = skip_line_ends(line, next, depth);
		if (is_separator(*next)) {
			kind = *next;
			next = skip_line_ends(line, skip_blanks(next + 1), depth);
		}
		if (at_row_end(next)) return next;
		if (is_separator(*next) || (kind == '\t' && tabs > 1)) {
			next = skip_gaps(next);
			if (at_row_end(next)) return next; // A sheet fills its shorter rows with empty cells.
			refuse(line.place() + "empty cell between two separators");
		}
		if (!is_first && kind != usual_gap && (is_separator(kind) || is_separator(usual_gap))) {
			refuse(line.place() + "mixed separators: use one kind, and put each row on its own line");
		}
		usual_gap = kind;
		return next;
	}

	[[noreturn]] void refuse_negative(const char* first, const char* end) const {
		refuse(line.place() + quote('(' + string(first, end + 1)) +
		       " may be a negative number: write it with a minus sign, or in square brackets");
	}

	[[noreturn]] void refuse_width(size_t cells) const {
		const bool like_size = grid.rows == 2 && grid.columns == 2 && cells > 2;
		refuse(line.place() + "expected " + to_string(grid.columns) + " cells, found " +
		       to_string(cells) + (like_size ? "; if the row above is a size header, remove it" : ""));
	}

	[[noreturn]] void refuse_size(const char* thing, size_t most) const {
		refuse(line.place() + "a " + thing + " has at most " + to_string(most) + " cells");
	}

	void start_grid() {
		title_place.clear();
		if (title_indents.empty()) return;
		first_row_place = line.place();
		first_row_indent = indent_of(line);
	}

	void end_grid() {
		hand_over();
		grid_depth = 0;
		opener = '\0';
	}

	// A table's header has no name for the column of row labels, so it is one name short.
	bool has_row_labels() const {
		const auto title = title_indents.find(grid.columns - 1);
		if (title == title_indents.end()) return false;
		return title->second > first_row_indent || counts_up(grid);
	}

	void hand_over() {
		if (grid.rows == 0) return;
		if (has_row_labels()) refuse_labels(first_row_place);
		take(grid);
		has_read_a_grid = true;
		grid.rows = 0;
		grid.narrow.clear();
		grid.wide.clear();
		title_indents.clear();
		empty_row_place.clear();
	}

	const std::function<void(const Grid&)> take;
	LineReader line;
	Grid grid; // The rows so far.
	bool has_read_a_grid = false;
	size_t depth = 0; // How many brackets are open,
	size_t grid_depth = 0; // and how many of them stand round all rows of this grid.
	char opener = '\0'; // The last one that this grid has opened, if any.
	char usual_gap = ' '; // The kind of the last gap between cells.
	std::map<size_t, size_t> title_indents; // Of this grid's titles, by their number of names.
	string title_place, empty_row_place; // Of one that still waits for the next row.
	string first_row_place;
	size_t first_row_indent = 0;
};

// ---- Printing

// Writes a number so that it ends just before `end`, and returns where it starts.
inline char* spell(Total value, char* end) {
	Total rest = std::abs(value);
	do {
		*--end = static_cast<char>('0' + rest % 10);
		rest /= 10;
	} while (rest != 0);
	if (value < 0) *--end = '-';
	return end;
}

template <class Cell>
void draw(const vector<Cell>& cells, size_t columns, const Path& path) {
	const auto extremes = std::minmax_element(cells.begin(), cells.end());
	const size_t width =
			2 + std::max(to_string(*extremes.first).size(), to_string(*extremes.second).size());
	string text;
	for (size_t row = 0; row < cells.size() / columns; ++row) {
		text.assign(columns * width, ' ');
		for (size_t column = 0; column < columns; ++column) {
			char* const box = &text[column * width];
			spell(cells[row * columns + column], box + width - 1);
			if (column >= path.rows.size() || path.rows[column] != row) continue;
			box[0] = '[';
			box[width - 1] = ']';
		}
		if (text.back() == ' ') text.pop_back();
		text += '\n';
		std::fwrite(text.data(), 1, text.size(), stdout);
	}
}

// Digits come lowest first, so the answer is written into `room` from its end backwards.
void print(const Path& path, bool gets_through, vector<char>& room) {
	// A row's number takes at most 9 bytes with its gap, and the first two lines at most 32.
	room.resize(std::max(room.size(), 9 * path.rows.size() + 32));
	char* const end = room.data() + room.size();
	char* p = end;
	*--p = '\n';
	for (size_t column = path.rows.size(); column > 0; --column) {
		p = spell(path.rows[column - 1] + 1, p);
		if (column > 1) *--p = ' ';
	}
	*--p = '\n';
	p = spell(path.total, p);
	const char* const word = gets_through ? "Yes\n" : "No\n";
	p = std::copy_backward(word, word + std::strlen(word), p);
	std::fwrite(p, 1, static_cast<size_t>(end - p), stdout);
}

// ---- The program

const char USAGE[] =
		"usage: least_resistance [--debug] < GRIDS\n"
		"Prints the cheapest path from left to right whose running total never passes 50.\n"
		"GRIDS has one row of integers on each line, and a blank line between grids.\n"
		"It must be UTF-8 text with \\n or \\r\\n line ends.\n"
		"  --debug  first draw each grid with its path marked\n";

template <class Keys, class Cell>
void answer_grid(Solver<Keys>& solver, const vector<Cell>& cells, const Grid& grid, bool debug,
                 vector<char>& room) {
	const Path& path = solver.solve(cells, grid.rows, grid.columns);
	if (debug) draw(cells, grid.columns, path);
	print(path, path.rows.size() == grid.columns, room);
	// After a very tall grid its arrays go, as those of both solvers would not fit in 1 GB.
	if (grid.rows > 1000000) solver = Solver<Keys>();
}

void answer(bool debug) {
	Solver<NarrowKeys> narrow;
	Solver<WideKeys> wide;
	vector<char> room;
	GridReader reader([&](const Grid& grid) {
		if (grid.wide.empty()) {
			answer_grid(narrow, grid.narrow, grid, debug, room);
		} else {
			answer_grid(wide, grid.wide, grid, debug, room);
		}
	});
	reader.read_all();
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
