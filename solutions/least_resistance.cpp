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
#include <map>
#include <new>
#include <string>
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
		history.clear();
		if (rows == height && columns == width) return;
		keys = Keys(columns);
		height = rows;
		width = columns;
		row_bits = bits_in(height - 1);
		// A key must hold a rank and the moves. An entry of the history must hold those and a row.
		// With 10 rows and 100 columns, a narrow key has 62 - 15 - 7 = 40 bits for its order. A rank
		// takes 4 of them. That leaves 36, for a stretch of 18 moves.
		move_bits = std::min(keys.order_bits - row_bits, 63 - 2 * row_bits) / 2 * 2;
		best.resize(height + 1);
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

// ---- Reading: grids

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_quote(char c) { return c == '"' || c == '\''; }
bool is_separator(char c) { return c == ',' || c == ';'; }
bool separates_fields(char c) { return is_separator(c) || c == '\t'; }
bool is_opener(char c) { return c == '(' || c == '[' || c == '{'; }
bool is_closer(char c) { return c == ')' || c == ']' || c == '}'; }
bool at(const char* p, const char* text) { return std::strncmp(p, text, std::strlen(text)) == 0; }
bool at_typeset_minus(const char* p) { return at(p, "\xE2\x88\x92"); }
inline bool at_plain_cell(const char* p) { return *p >= '-' && *p <= '9' && *p != '/'; }
inline bool at_line_end(const char* p) { return *p == '\n' || (p[0] == '/' && p[1] == '/'); }
inline bool at_row_end(const char* p) { return at_line_end(p) || is_closer(*p); }
const char* end_of_word(const char* p) { return p + 1 + std::strcspn(p + 1, " \t\xC2,;/)]}\n"); }

inline const char* skip_gaps(const char* p) {
	while (is_separator(*(p = skip_blanks(p)))) ++p;
	return p;
}

bool at_title(const char* p) {
	p += is_quote(*p);
	return is_letter(*p) || (*p >= '\xC2' && *p <= '\xF4' && !at_typeset_minus(p));
}

// A number that stands alone shows that a line is no title, but a row with a bad cell.
bool has_number(const string& title) {
	for (const char* p = title.c_str(); *p; ++p) {
		if (at(p, "\xEF\xBC") && p[2] >= '\x90' && p[2] <= '\x99') return true; // Full width.
		if (is_digit(*p) && !is_letter(p[-1]) && !is_digit(p[-1]) && p[-1] != '_') return true;
	}
	return false;
}

// Walks over grids, and refuses where it would have to guess. [ ] stand for any kind of bracket:
//   input = { title | code | rows | [ rows ] | [ { [ rows ] } ] }
//   rows  = { cells } | { [ cells ] }   Inside a bracket, only the second form.
//   cells = cell { gap cell }           On one line, unless two brackets are open.
//   gap   = blanks | , | ;              One kind in a row.
//   title = a line that starts with a letter, and has no number unless it ends in a colon
//   code  = any text up to =, then perhaps array( or np.array(
class GridReader {
 public:
	explicit GridReader(bool many_grids) : many(many_grids) {}

	// Moves to the next grid's first row. False at the end of the input.
	bool next_grid() {
		rows = 0;
		if (!titles.place.empty()) titles = Titles();
		for (; p; next_line()) {
			if (at_plain_cell(p)) return true;
			if (mark == '\n' && depth == 0 && at_title(p)) read_title();
			skip_symbols();
			if (!at_line_end(p)) return true;
		}
		if (!titles.place.empty()) fail("expected rows of integers after this title", titles.place);
		return false;
	}

	// Moves to the next row. False at the end of the grid.
	bool next_row() {
		if (find_row()) return true;
		if (rows == 1 && is_wrapped) fail("these lines may be one row or several");
		if (has_labels) fail(ROW_LABELS);
		return false;
	}

	// Returns the row's number of cells. read_cell takes each cell's start, and returns its end.
	template <class ReadCell>
	size_t read_row(size_t most, ReadCell read_cell) {
		if (mark != '\n' || depth + row_depth > 0) check_brackets();
		if (!titles.place.empty()) note_label();
		is_empty = is_wrapped = is_closed = false;
		for (size_t cells = 0;;) {
			const char *cell, *end, *next = p;
			do { // Nearly every gap is like the last one. Not examining those halves the time.
				cell = next;
				end = read_cell(cell);
				if (++cells > most || *end != usual_gap) break;
				next = end + 1;
				while (*next == ' ') ++next;
			} while (at_plain_cell(next));
			if (cells > most) fail("a row has at most " + to_string(most) + " cells");
			p = *end == '\n' && depth == 0 ? end : skip_gap(cell, end, cells == 1);
			if (at_row_end(p)) return end_row(cells);
		}
	}

	// Reads the whole number at `first`, such as 3 or 3.0, and returns the end of its cell.
	const char* read_number(const char* cell, const char* first, double& value) const {
		const char* point = std::find_if_not(first, line.end(), is_digit);
		char* end = nullptr;
		value = std::strtod(first, &end);
		const bool like_thousands = end == point + 4 && std::all_of(point + 1, point + 4, is_digit);
		const bool like_ordinal = end == point + 1 && depth == 0; // "1." may number a row or a grid.
		const bool clear = end == point || (*point == '.' && !like_thousands && !like_ordinal);
		if (point == first || !clear || value != std::floor(value)) expected("an integer", cell);
		if (is_quote(*cell) && *end++ != *cell) expected("an integer", cell);
		return end;
	}

	string place() const { return line.place(); }
	void expected(const char* what, const char* word) const { refuse_word(line, word, what); }
	[[noreturn]] void fail(const string& why, const string& where = "") const {
		refuse((where.empty() ? place() : where) + (has_labels ? ROW_LABELS : why));
	}

 private:
	size_t indent() const { return size_t(skip_blanks(line.begin()) - line.begin()); }

	void next_line() {
		if (*p != '\n') skip_prose(line, p);
		const bool in_bracket = depth > 0;
		p = line.next() ? skip_blanks(line.begin()) : nullptr;
		if (!p && in_bracket) refuse("the input ends inside a bracket that is never closed");
		if (depth < 2) mark = '\n';
	}

	void skip_symbols() {
		for (; is_opener(*p) || is_closer(*p) || is_separator(*p); p = skip_blanks(p + 1)) {
			mark = *p;
			if (is_opener(mark) && ++depth > 3) fail("more than three brackets are open");
			is_empty |= is_opener(mark);
			if (!is_closer(mark)) continue;
			if (is_empty) fail("an empty bracket");
			size_t& open = depth > 0 ? depth : calls;
			if (open-- == 0) fail("an unopened bracket");
			is_closed |= depth + 2 == row_depth;
			if (is_closed && depth == 0) row_depth = 0;
		}
	}

	// A spreadsheet's empty row may stand inside a grid, so it ends one only if the next row differs.
	bool find_row() {
		string empty_row; // Its place.
		if (*p != '\n') skip_symbols();
		for (; at_line_end(p) && !is_closed; skip_symbols()) {
			next_line();
			if (!p) return false;
			if (at_plain_cell(p)) break;
			if (!many || depth > 0 || *skip_gaps(p) != '\n') continue;
			const auto separates = columns > 1 && usual_gap == '\t' ? separates_fields : is_separator;
			if (std::none_of(line.begin(), line.end(), separates)) return false;
			empty_row = place();
		}
		if (is_closed && !at_line_end(p) && !is_opener(mark)) expected("a new line or a bracket", p);
		if (empty_row.empty()) return !is_closed;
		size_t cells = 0;
		for (const char* word = p; !at_row_end(word); word = skip_gaps(end_of_word(word))) ++cells;
		if (at_title(p) || depth >= 2 || cells != columns) return false;
		fail("an empty row: delete it, or use an empty line to start a new grid", empty_row);
	}

	void check_brackets() {
		if (is_separator(mark) && depth == 0) fail("empty cell at the start of a row");
		const bool is_opened = depth > 0 ? is_opener(mark) : mark == '\n';
		if (!is_opened && !at_title(p)) fail("expected a bracket to open the row");
		const size_t headers = !many && columns == 2 && row_depth == 0; // A size header is no row.
		if ((rows > headers || row_depth == 3) && depth != row_depth)
			fail("expected brackets as above");
		if (mark == '(' && *skip_blanks(end_of_word(p)) == ')') // Accounts write -5 as (5).
			fail(quote('(' + string(p, end_of_word(p)) + ')') + " may be a negative number: use [ ]");
		row_depth = depth;
	}

	void note_label() {
		if (rows == 0 && titles.indent > indent()) fail(ROW_LABELS);
		const double label = std::atof(p + is_quote(*p));
		counts_up = rows == 0 || (counts_up && label == last_label + 1);
		last_label = label;
	}

	// Returns the next cell, or else the end of the row.
	const char* skip_gap(const char* cell, const char* gap, bool is_first) {
		p = skip_blanks(gap);
		if (p == gap && !is_separator(*p) && !at_row_end(p)) expected("an integer", cell);
		const auto tabs = at_line_end(p) ? 0 : std::count(gap, p, '\t');
		bool wraps = skip_line_ends();
		const char kind = is_separator(*p) ? *p : tabs > 0 ? '\t' : ' ';
		p = skip_blanks(p + is_separator(*p));
		wraps |= skip_line_ends();
		if (at_row_end(skip_gaps(p))) return skip_gaps(p); // A sheet pads short rows.
		if (is_separator(*p) || (kind == '\t' && tabs > 1)) fail("empty cell between two separators");
		if (!is_first && kind != usual_gap && (is_separator(kind) || is_separator(usual_gap)))
			fail("mixed separators: use one kind, and put each row on its own line");
		usual_gap = kind;
		is_wrapped |= wraps;
		return p;
	}

	bool skip_line_ends() {
		const bool wraps = depth >= 2 && at_line_end(p);
		while (depth >= 2 && at_line_end(p)) next_line();
		return wraps;
	}

	size_t end_row(size_t cells) {
		if (depth > 0 && !is_closer(*p)) fail("expected a bracket to close the row");
		if (rows++ == 0) columns = cells;
		// A table's header has no name for the column of row labels, so it is one name short.
		const auto title = titles.is_header.find(columns - 1);
		has_labels = title != titles.is_header.end() && (title->second || (rows > 1 && counts_up));
		if (has_labels && rows == 1) fail(ROW_LABELS);
		return cells;
	}

	// Skips code, if the rows or the line end follow it.
	bool skip_code(const char* after_equals) {
		const bool is_call = at(after_equals, "array(") || at(after_equals, "np.array(");
		const char* data = is_call ? std::strchr(after_equals, '(') + 1 : after_equals;
		const char* next = skip_blanks(data + is_opener(*data));
		if (!at_line_end(next) && !is_opener(*next)) return false;
		calls = is_call;
		p = data;
		return true;
	}

	// A title's names are its fields, if it has separators or tabs, and otherwise its words.
	void read_title() {
		titles.place = place();
		string text(p, skip_prose(line, p));
		text = text.substr(0, text.find("//"));
		if (skip_code(skip_blanks(p + (text.find('=') + 1)))) return; // With no '=', that adds 0.
		size_t words = 1, fields = 1;
		bool in_quotes = false;
		char last = '\0';
		for (const char *c = text.c_str(), *next; *c; c = next) {
			last = *c;
			in_quotes ^= last == '"';
			next = skip_gaps(c + 1);
			if (in_quotes || next == c + 1 || !*next) continue;
			++words;
			fields += std::any_of(c, next, separates_fields);
		}
		const bool is_code = is_opener(last) || text.find("([") != string::npos;
		if (is_code) fail("expected = or np.array( before the bracket, found " + quote(text));
		if (at(p, "Columns ") && is_digit(p[8])) // As Octave prints a wide matrix.
			fail(quote(text) + " starts only a part of a grid: put each row on one line");
		p = line.end();
		if (last == ':') return;
		if (has_number(text))
			fail("expected integers, or a title with no number in it, found " + quote(text));
		titles.is_header[fields > 1 ? fields : words] |= fields > 1 || is_quote(text[0]);
		titles.indent = std::max(titles.indent, indent());
	}

	const char* const ROW_LABELS =
			"the first column has no heading: remove row labels, or end the title with a colon";
	const bool many; // Then a blank line ends a grid.
	LineReader line;
	const char* p = "\n"; // What to read next, or nullptr at the end of the input.
	char mark = '\n'; // The last symbol before p, or the line end if no row can wrap there.
	char usual_gap = ' '; // The kind of the last gap.
	size_t depth = 0, calls = 0; // What is open at p: brackets, and array( round them.
	size_t rows = 0, columns = 0, row_depth = 0; // Of this grid.
	bool is_empty = false, is_wrapped = false, is_closed = false; // This bracket, row and grid.
	struct Titles { // Those above this grid.
		string place; // Of the last.
		size_t indent = 0; // The greatest.
		std::map<size_t, bool> is_header; // By number of names: is one quoted or cut into fields?
	} titles;
	double last_label = 0; // The first cell of the last row.
	bool counts_up = false, has_labels = false; // The first column so far.
};

// ---- Reading: cells

struct Integer {
	Total value;
	const char* end;
};

// A cell in quotes, or with a point, a '+' or a typeset minus sign.
Integer read_odd_cell(const GridReader& in, const char* cell) {
	const char* const sign = cell + is_quote(*cell);
	const char* const first = sign + (at_typeset_minus(sign) ? 3 : *sign == '+' || *sign == '-');
	double size = 0;
	const char* const end = in.read_number(cell, first, size);
	if (size > double{MAX_MAGNITUDE}) in.expected("a cell from -10^12 to 10^12", cell);
	return {static_cast<Total>(first == sign || *sign == '+' ? size : -size), end};
}

// Above 9 if it is no digit. So digit_of(c) - 10 has its top bit set just when c is a digit.
unsigned digit_of(char c) { return static_cast<unsigned char>(c) - unsigned{'0'}; }
Total one_if_digit(char c) { return Total((std::uint64_t{digit_of(c)} - 10) >> 63); }

// The processor guesses each branch, and a wrong guess costs more than a whole cell. So the sign is
// read by arithmetic, and so is the second digit if the cells have `mixed` lengths. That may look
// one byte past the line end, where LineReader's buffer has room.
template <bool mixed>
inline Integer read_cell(const GridReader& in, const char* cell) {
	const Total negative = *cell == '-';
	const char* end = cell + negative;
	Total value = digit_of(*end++);
	if (value > 9) return read_odd_cell(in, cell);
	if (mixed) { // `more` counts the bytes after the first: 0 for "5", 1 for "-5", 2 for "-15".
		const Total more = one_if_digit(cell[1]) + (negative & one_if_digit(cell[2]));
		value += (more - negative) * (9 * value + digit_of(*end));
		end = cell + 1 + more;
	}
	for (; digit_of(*end) <= 9; ++end) {
		value = 10 * value + digit_of(*end);
		if (value > MAX_MAGNITUDE) return read_odd_cell(in, cell);
	}
	if (*end == '.') return read_odd_cell(in, cell);
	return {(value ^ -negative) + negative, end}; // To negate is to flip every bit and add 1.
}

template <bool mixed>
size_t read_row(GridReader& in, Grid& grid) {
	return in.read_row(MAX_COLUMNS, [&](const char* text) {
		const Integer cell = read_cell<mixed>(in, text);
		if (std::int16_t(cell.value) != cell.value || !grid.wide.empty()) {
			if (grid.wide.empty()) grid.wide.assign(grid.narrow.begin(), grid.narrow.end());
			grid.wide.push_back(Total{cell.value});
		} else {
			grid.narrow.push_back(std::int16_t(cell.value));
		}
		return cell.end;
	});
}

// Tells from the input's first thousand cells whether one digit and more digits are both common.
struct Sample {
	size_t cells = 0, long_cells = 0;
	bool is_mixed() const { return cells < 8 * long_cells && 8 * long_cells < 7 * cells; }
	void add(const vector<std::int16_t>& all, size_t i) {
		for (; cells < 1000 && i < all.size(); ++i, ++cells) long_cells += std::abs(all[i]) > 9;
	}
};

void read_grid(GridReader& in, Sample& sample, Grid& grid) {
	grid.rows = 0;
	grid.narrow.clear();
	grid.wide.clear();
	do {
		const size_t cells = sample.is_mixed() ? read_row<true>(in, grid) : read_row<false>(in, grid);
		sample.add(grid.narrow, grid.rows * cells);
		if (grid.rows++ == 0) grid.columns = cells;
		if (cells != grid.columns) {
			const bool like_size = grid.rows == 2 && grid.columns == 2 && cells > 2;
			in.fail("expected " + to_string(grid.columns) + " cells, found " + to_string(cells) +
			        (like_size ? "; if the row above is a size header, remove it" : ""));
		}
		if (grid.rows * cells > MAX_CELLS) in.fail("a grid has at most 25000000 cells");
		// To grow would be to copy into fresh memory, while room that is never touched costs nothing.
		if (grid.narrow.size() > 100000) grid.narrow.reserve(MAX_CELLS + MAX_COLUMNS);
	} while (in.next_row());
}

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

} // namespace

// Inside the namespace, GCC would merge this into main, and there it makes small but slower code.
void answer(bool debug) {
	Solver<NarrowKeys> narrow;
	Solver<WideKeys> wide;
	vector<char> room;
	GridReader reader(/*many_grids=*/true);
	Sample sample;
	Grid grid;
	if (!reader.next_grid()) refuse("expected rows of integers, found the end of the input");
	do {
		read_grid(reader, sample, grid);
		if (grid.wide.empty()) {
			answer_grid(narrow, grid.narrow, grid, debug, room);
		} else {
			answer_grid(wide, grid.wide, grid, debug, room);
		}
	} while (reader.next_grid());
}

int main(int argc, char** argv) {
	static char output_buffer[1 << 16];
	std::setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
	std::setvbuf(stdin, nullptr, _IONBF, 0); // LineReader has a buffer of its own.
	std::set_new_handler([] { refuse("out of memory"); });
	bool debug = false, help = false;
	for (const string& option : vector<string>(argv + 1, argv + argc)) {
		debug |= option == "--debug";
		help |= option == "--help";
		if (option != "--debug" && option != "--help") refuse("unknown option " + quote(option));
	}
	if (help) std::fputs(USAGE, stdout);
	if (!help) answer(debug);
	if (std::fflush(stdout) != 0 || std::ferror(stdout)) refuse("cannot write the answer");
}
