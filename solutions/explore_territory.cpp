// Explore territory: count the routes through a minefield, and show the cheapest.
//
// Input   A matrix of 0 (free), 9 (mine), 1 (wall) and one 4 (destination). The start is (1, 1).
// Output  How many routes enter no cell twice, then the cheapest on the map, its cost and length.
// Idea    Shortest paths give the best route. To count, split the field at the cells that every
//         route passes, shrink corridors to edges, and sweep a frontier over each part, keeping
//         one count for each way in which pieces of a route can cross it.
// Ties    The first that backtracking finds, trying north, south, east, west.
// Cost    The best route is O(cells). Counting is O(3^w) a junction, for a frontier of w edges.

#include <algorithm>
#include <bitset>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

// ---- Constants and types

const bool ALWAYS_LIST_ROUTES = false; // true: as with --debug.

using std::max;
using std::min;
using std::size_t;
using std::string;
using std::vector;
using Cell = std::uint32_t;
using Limb = std::uint64_t;
using Work = std::uint64_t; // About one unit for each limb added.

const double MAX_CELLS = 25e6, MAX_LISTING = 1e8; // The latter: routes x cells.
const Work MAX_WORK = 12000000000;
const size_t MAX_LIMBS = 50000000, MAX_PATTERNS = 300000, MAX_JUNCTIONS = 1000000;
const size_t BLOCK = 1 << 16;            // The size of a buffer or cache.
const size_t MAX_WIDTH = 21, WINDOW = 9; // In frontier edges.

const Cell NONE = UINT32_MAX;
const char FREE = '0', WALL = '1', DESTINATION = '4', MINE = '9';

const char USAGE[] =
		"usage: explore_territory [--debug] [--best-only] < MATRIX\n"
		"Counts the routes from (1, 1) to the 4, and shows the cheapest.\n"
		"MATRIX is UTF-8 text with \\n or \\r\\n line ends: 0 free, 9 mine, 1 wall.\n"
		"  --debug      first list every route\n"
		"  --best-only  neither count nor list\n";

// The matrix, with a wall above, below and between its rows: no move needs a bounds check.
struct Field {
	Cell rows = 0, columns = 0, start = 0, destination = 0;
	string ground;

	Cell stride() const { return columns + 1; }
	Cell y(Cell cell) const { return cell / stride() - 1; }
	Cell x(Cell cell) const { return cell % stride(); }
	unsigned cost(Cell cell) const { return ground[cell] == MINE ? 4 : ground[cell] == FREE; }
	// Ways 0 to 3 are north, south, east and west, so way ^ 1 turns back.
	Cell next(Cell cell, unsigned way) const {
		const Cell offset[4] = {0 - stride(), stride(), 1, 0 - Cell{1}};
		return cell + offset[way];
	}
} field; // Fixed once it is read.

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
string quote(const string& text) {
	string shown;
	for (char c : text.substr(0, 20)) {
		char piece[5];
		std::snprintf(piece, 5, c >= ' ' && c <= '~' ? "%c" : "\\x%02X", c & 0xFF);
		shown += piece;
	}
	return text.size() > 20 ? shown + "..." : shown;
}

// ---- Reading: text

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool starts_non_ascii(char c) { return c >= '\xC2' && c <= '\xF4'; }
bool is_separator(char c) { return c == ',' || c == ';'; }
bool is_opener(char c) { return c == '(' || c == '[' || c == '{'; }
bool is_closer(char c) { return c == ')' || c == ']' || c == '}'; }
bool ends_word(char c) {
	return c == ' ' || c == '\n' || c == '\t' || is_separator(c) || is_closer(c);
}
bool at_comment(const char* p) { return p[0] == '/' && p[1] == '/'; }
bool at_no_break_space(const char* p) { return p[0] == '\xC2' && p[1] == '\xA0'; }

// Standard input, a block at a time. A block ends between words, so only the code that skips gaps
// has to watch for its end, where a zero byte stands.
namespace input {

const size_t MAX_WORD = 32000000;
char *buffer, *end;
size_t waiting; // Bytes after `end` that belong to the next block.
long long line = 1;

// The start of the next block, which is empty at the end of the input.
const char* next_block() {
	if (waiting > 0) std::memmove(buffer, end + 1, waiting);
	size_t size = waiting, cut = 0;
	for (bool found = false; !found;) {
		if (size > MAX_WORD) refuse(line, "more than %zu bytes with no gap", MAX_WORD);
		const size_t old = size;
		char* text = buffer = static_cast<char*>(std::realloc(buffer, old + BLOCK + 1));
		if (!text) refuse(0, "out of memory");
		cut = size += std::fread(text + old, 1, BLOCK, stdin);
		if (std::ferror(stdin)) refuse(0, "cannot read the input");
		if (std::feof(stdin)) break;
		while (cut > old && !ends_word(text[cut - 1]) && text[cut - 1] != '\xA0') --cut;
		found = cut > old;
	}
	waiting = size - cut;
	end = buffer + cut;
	std::memmove(end + 1, end, waiting);
	*end = '\0';
	return buffer;
}

} // namespace input

bool at_line_end(const char* p) {
	return p[0] == '\n' || (p[0] == '\r' && p[1] == '\n') || p == input::end;
}
bool at_row_end(const char* p) { return at_line_end(p) || is_closer(*p) || at_comment(p); }

// After this, p == input::end only at the end of the input.
const char* skip_blanks(const char* p) {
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
	refuse(input::line, "expected %s, found '%s'", expected, quote({word, stop}).c_str());
}

// Skips a title or a comment. A number in a title shows that it is really a row with a bad cell.
const char* skip_prose(const char* p) {
	bool in_title = true;
	const string start(p, std::strcspn(p, "\r\n"));
	for (char before = ' '; !at_line_end(p);) {
		if (*p == '\r' || *p == '\0') refuse_word(p, "text");
		if (at_comment(p)) in_title = false;
		const bool wide_digit = p[0] == '\xEF' && p[1] == '\xBC' && p[2] >= '\x90' && p[2] <= '\x99';
		if (in_title && (wide_digit || (is_digit(*p) && !is_letter(before) && !is_digit(before)))) {
			refuse(input::line, "expected integers, or a title with no number in it, found '%s'",
			       quote(start).c_str());
		}
		before = *p++;
		if (p == input::end) p = input::next_block();
	}
	return p;
}

// ---- Reading: rows

const char A_CELL[] = "0, 1, 4 or 9";

// Finds the rows among titles, comments, brackets and blank lines.
namespace reader {

const char* at;   // The next unread byte.
char kind = '\0'; // Of this row's gaps: ' ', ',' or ';'.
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
	} else if (at_comment(at) || (title_allowed && (is_letter(*at) || starts_non_ascii(*at)))) {
		at = skip_prose(at);
	} else {
		return false;
	}
	return line_used = true;
}

// Moves to the first cell of a row. False at the end of the input.
bool find_row(bool first) {
	bool after_separator = false;
	for (at = skip_blanks(at); at != input::end; at = skip_blanks(at)) {
		if (at_line_end(at)) {
			at += *at == '\r' ? 2 : 1;
			++input::line;
			line_used = after_separator = false;
		} else if (is_separator(*at)) {
			after_separator = true;
			++at;
		} else if (!skip_decoration(first && !line_used && !after_separator)) {
			if (after_separator) refuse(input::line, "empty cell at the start of a row");
			return line_used = true;
		}
	}
	return false;
}

// Moves past the gap after a cell. False if the row ends there.
bool skip_gap(const char* cell, const char* gap) {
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

// read_cell(q) takes the cell at q and returns the place after it, or null if no cell is there.
template <class ReadCell>
void read_row(ReadCell read_cell) {
	kind = '\0';
	for (bool more = true; more;) {
		// Read on while each gap is like the last one. Only what breaks that run is examined.
		const char usual = last_gap;
		const char *cell = nullptr, *gap = nullptr;
		for (const char* next = at; const char* after = read_cell(next);) {
			cell = next;
			gap = after;
			if (*gap != usual) break;
			for (next = gap + 1; *next == ' ';) ++next;
		}
		if (cell == nullptr) refuse_word(at, A_CELL);
		if (cell != at) kind = usual;
		more = skip_gap(cell, gap);
	}
	if (bracketed && !is_closer(*at)) refuse(input::line, "expected a bracket to close the row");
}

} // namespace reader

// ---- Reading: the matrix

struct Row {
	long long line = 0;
	string digits;               // All its words, run together.
	string long_word;            // The first word of several digits.
	size_t words = 0, split = 0; // split: after word 1.
};

void check_size(const Row& row, double cells) {
	if (cells > MAX_CELLS) refuse(row.line, "a grid has at most 25000000 cells");
}

// False at the end of the input.
bool read_row(Row& row) {
	if (!reader::find_row(row.line == 0)) return false;
	row = Row();
	row.line = input::line;
	reader::read_row([&](const char* word) -> const char* {
		const char* p = word;
		while (is_digit(*p)) row.digits += *p++;
		if (p == word) return nullptr;
		if (p > word + 1 && row.long_word.empty()) row.long_word.assign(word, p);
		if (++row.words == 1) row.split = row.digits.size();
		check_size(row, double(row.digits.size()));
		return p;
	});
	return true;
}

void add_row(const Row& row) {
	const Cell found = Cell(row.digits.size());
	if (row.words > 1 && row.words < found) {
		const char* hint = field.rows == 0 ? ", or a size header that fits the next row" : "";
		refuse(row.line, "expected %s%s, found '%s'", A_CELL, hint, quote(row.long_word).c_str());
	}
	if (field.rows++ == 0) field.ground.assign((field.columns = found) + 1, WALL);
	if (found != field.columns) refuse(row.line, "expected %u cells, found %u", field.columns, found);
	check_size(row, field.rows * found);
	for (Cell x = 0; x < found; ++x) {
		const char c = row.digits[x];
		if (c == FREE || c == WALL || c == MINE) continue;
		if (c != DESTINATION) refuse(row.line, "expected %s, found '%c'", A_CELL, c);
		if (field.destination != 0) refuse(row.line, "a second destination (4)");
		field.destination = field.rows * field.stride() + x;
	}
	if (field.rows == 2 && row.digits[1] == WALL) refuse(row.line, "the start (1, 1) is an obstacle");
	(field.ground += row.digits) += WALL;
}

void read_field() {
	reader::start();
	Row row;
	if (!read_row(row)) refuse(0, "expected a matrix, found the end of the input");
	const Row first = row;
	bool more = read_row(row);
	const double height = std::atof(first.digits.substr(0, first.split).c_str());
	const double width = std::atof(&first.digits[first.split]);
	const bool has_header = more && first.words == 2 && width == double(row.digits.size());
	has_header ? check_size(first, height * width) : add_row(first);
	for (; more; more = read_row(row)) add_row(row);
	if (has_header && height != field.rows) {
		refuse(first.line, "the size header promises %.0f rows, found %u", height, field.rows);
	}
	if (field.rows < 2 || field.columns < 2) refuse(0, "the start (1, 1) is outside the matrix");
	if (field.destination == 0) refuse(0, "the matrix has no destination (4)");
	field.ground.append(field.stride(), WALL);
	field.start = 2 * field.stride() + 1;
}

// ---- The best route

// Each cell's least cost to the destination, plus 1; 0 where that is not known. This is Dijkstra's
// method with a bucket for each cost. A cell costs at most 4, so a ring of 8 buckets is enough.
vector<unsigned> costs_to_go() {
	vector<unsigned> to_go(field.ground.size());
	vector<Cell> buckets[8];
	to_go[field.destination] = 1;
	buckets[1].push_back(field.destination);
	for (unsigned cost = 1, highest = 1; cost <= highest && !to_go[field.start]; ++cost) {
		for (Cell cell : buckets[cost % 8]) {
			for (unsigned way = 0; way < 4; ++way) {
				const Cell next = field.next(cell, way);
				if (field.ground[next] == WALL || to_go[next]) continue;
				to_go[next] = cost + field.cost(next); // The first offer is the cheapest.
				highest = max(highest, to_go[next]);
				buckets[to_go[next] % 8].push_back(next);
			}
		}
		buckets[cost % 8].clear();
	}
	return to_go;
}

// Takes the first move that stays cheapest. Empty if there is no route.
vector<Cell> best_route() {
	const vector<unsigned> to_go = costs_to_go();
	if (!to_go[field.start]) return {};
	vector<Cell> route = {field.start};
	for (Cell cell = field.start; cell != field.destination; route.push_back(cell)) {
		unsigned way = 0;
		while (to_go[field.next(cell, way)] != to_go[cell] - field.cost(cell)) ++way;
		cell = field.next(cell, way);
	}
	return route;
}

// ---- Rooms: the ground that a route can use

// A room is a piece of ground that no single cell cuts in two (a biconnected component). Every
// route runs through the same chain of rooms, and leaves each by the cell that enters the next.
struct Chain {
	struct Room {
		Cell entry, exit; // Places in `cells`. Its other cells stand between them.
	};
	vector<Cell> cells; // From the start to the destination.
	vector<Room> rooms; // Those of two cells are left out: each is just a forced move.
};

// Tarjan's depth-first search, with a stack of its own.
struct ChainFinder {
	struct Visit {
		Cell cell;
		unsigned low; // The earliest time next to this cell's descendants.
	};
	vector<unsigned> time = vector<unsigned>(field.ground.size(), NONE); // NONE: a closed cell.
	unsigned clock = 0;
	vector<Visit> stack;
	vector<Cell> pending;
	Chain chain;

	// Finds the chain from `start` to the destination, which must be reachable.
	void find(Cell start) {
		chain.cells = {start};
		chain.rooms.clear();
		pending.clear();
		const unsigned began = clock; // Times up to this one count as unvisited.
		for (visit(field.destination); !stack.empty();) {
			const Visit& top = stack.back();
			const auto at = [&](unsigned way) { return time[field.next(top.cell, way)]; };
			const unsigned earliest = min(min(at(0), at(1)), min(at(2), at(3)));
			if (earliest > began) {
				leave({top.cell, min(top.low, earliest)}, start);
			} else {
				unsigned way = 0;
				while (at(way) > began) ++way;
				visit(field.next(top.cell, way));
			}
		}
	}

	void visit(Cell cell) {
		time[cell] = ++clock;
		stack.emplace_back(); // Faster than push_back, which copies.
		stack.back() = {cell, clock};
		pending.push_back(cell);
	}

	void leave(Visit child, Cell start) {
		stack.pop_back();
		if (stack.empty()) return;
		Visit& parent = stack.back();
		parent.low = min(parent.low, child.low);
		if (child.low < time[parent.cell]) return;
		// The parent is the only way out, so the cells pending since the child are a room. It is on
		// the chain if the start lies behind it.
		const bool on_chain = time[start] >= time[child.cell];
		const Cell entry = Cell(chain.cells.size() - 1);
		for (Cell cell = 0; cell != child.cell; pending.pop_back()) {
			cell = pending.back();
			if (on_chain && cell != chain.cells[entry]) chain.cells.push_back(cell);
		}
		if (chain.cells.size() > entry + 1) chain.rooms.push_back({entry, Cell(chain.cells.size())});
		if (on_chain) chain.cells.push_back(parent.cell);
	}
};

Chain usable_ground() {
	ChainFinder finder;
	finder.stack.reserve(field.ground.size());
	for (Cell cell = 0; cell < field.ground.size(); ++cell) {
		if (field.ground[cell] != WALL) finder.time[cell] = 0;
	}
	finder.find(field.start);
	return std::move(finder.chain);
}

// ---- Counting: the graph

void give_up_if(bool too_hard) {
	if (too_hard) refuse(0, "counting takes too much work or memory; try --best-only");
}

Work work_done = 0;
void spend(Work work) { give_up_if((work_done += work) > MAX_WORK); }

const unsigned SIDES[4] = {3, 1, 2, 0}; // West, south, east, north. Also maps a way to its side.

// Junctions joined by corridors. Junction j has ports 4j to 4j + 3, one for each side.
// Junctions 0 and 1 are the terminals, where routes enter and leave the room.
struct Graph {
	vector<Cell> cells;
	vector<size_t> far_port, degree; // far_port: where a port's corridor leads, or NONE.
	size_t first_port[4];            // Where each sweep begins, facing out of the room.
};

// A cell's turn in four sweeps: by rows, by columns, and each of those backwards.
Cell turn_of(Cell cell, size_t sweep) {
	const Cell turn = sweep % 2 ? field.x(cell) * field.rows + field.y(cell) : cell;
	return sweep < 2 ? turn : ~turn;
}

// The room runs from its entry to its exit. `label` is scratch space, all NONE before and after.
Graph make_graph(const vector<Cell>& room, vector<Cell>& label) {
	const Cell CORRIDOR = NONE - 1;
	Graph graph;
	const auto open = [&](Cell cell, unsigned way) { return label[field.next(cell, way)] != NONE; };
	const auto add_junction = [&](Cell cell) {
		if (label[cell] != CORRIDOR) return;
		label[cell] = Cell(graph.cells.size());
		graph.cells.push_back(cell);
		give_up_if(label[cell] == MAX_JUNCTIONS);
	};
	for (Cell cell : room) label[cell] = CORRIDOR;
	add_junction(room[0]);
	add_junction(room.back());
	for (Cell cell : room) {
		if (open(cell, 0) + open(cell, 1) + open(cell, 2) + open(cell, 3) > 2) add_junction(cell);
	}
	for (size_t sweep = 0; sweep < 4; ++sweep) {
		Cell first = room[0];
		for (Cell cell : room) first = turn_of(cell, sweep) < turn_of(first, sweep) ? cell : first;
		add_junction(first);
		graph.first_port[sweep] = 4 * label[first] + (sweep & 2);
	}
	graph.degree.resize(graph.cells.size());
	graph.far_port.assign(4 * graph.cells.size(), NONE);
	for (size_t port = 0; port < graph.far_port.size(); ++port) {
		Cell cell = graph.cells[port / 4];
		unsigned way = SIDES[port % 4];
		if (!open(cell, way)) continue;
		while (label[cell = field.next(cell, way)] == CORRIDOR) {
			const unsigned back = way ^ 1;
			for (way = 0; way == back || !open(cell, way);) ++way;
		}
		graph.far_port[port] = 4 * label[cell] + SIDES[way ^ 1];
		++graph.degree[port / 4];
	}
	for (Cell cell : room) label[cell] = NONE;
	return graph;
}

// ---- Counting: the order

// The frontier is the row of edges that lead from swept junctions to the others. A step sweeps one
// junction: its `in` edges, which stand side by side from `place` on, give way to its `out` edges.
struct Step {
	size_t junction, place, in, out, width; // width: of the frontier before the step.
};

struct Plan {
	vector<Step> steps;
	size_t first_port;
	Work work; // An estimate.
};

// The first step that does not widen the frontier, or else the one with the earliest turn. A
// junction must wait until its edges stand side by side; as the graph is planar, some always do.
Step choose_step(const Graph& graph, const vector<size_t>& frontier, const vector<size_t>& arrived,
                 const vector<size_t>& turn) {
	const size_t width = frontier.size();
	Step best = {};
	for (size_t place = 0, in; place < width; place += in) {
		const size_t junction = frontier[place] / 4;
		for (in = 1; place + in < width && frontier[place + in] / 4 == junction;) ++in;
		if (in != arrived[junction]) continue;
		const Step step = {junction, place, in, graph.degree[junction] - in, width};
		if (step.out <= in) return step;
		if (best.in == 0 || turn[junction] < turn[best.junction]) best = step;
	}
	return best;
}

// Two more edges give about 8 times the states. Past all hope, the figure only has to keep rising.
Work states(size_t width) {
	return width > 26 ? states(26) * (width - 25)
	                  : (Work{1 + width % 2 * 2} << width / 2 * 3) / 24 + 1;
}

// Sweeps the graph roughly by `turn`, and replaces `best` if that is no more work. Junctions with
// no turn go in the order that they are met, which follows winding passages.
void try_plan(const Graph& graph, vector<size_t>& turn, size_t port, Plan& best) {
	Plan plan = {{}, port, 0};
	vector<size_t> frontier;             // Each edge as the port that it leads to.
	vector<size_t> arrived(turn.size()); // Frontier edges at a junction; NONE once it is swept.
	size_t terminals = 0, loops = 0;
	for (Step step = {port / 4, 0, 0, graph.degree[port / 4], 0};;) {
		plan.steps.push_back(step);
		arrived[step.junction] = NONE;
		auto at = frontier.begin() + int(step.place);
		at = frontier.erase(at, at + int(step.in));
		for (size_t side = port; side < port + 4; ++side) {
			const size_t far = graph.far_port[4 * step.junction + side % 4];
			if (far == NONE || arrived[far / 4] == NONE) continue;
			++arrived[far / 4];
			if (turn[far / 4] == 0) turn[far / 4] = plan.steps.size();
			at = frontier.insert(at, far) + 1;
		}
		terminals += step.junction < 2;
		loops += step.in > 1;
		plan.work += (states(frontier.size()) << terminals) * (64 + loops) / 64; // A bit for a loop.
		if (plan.work > best.work || frontier.size() > 100) return;
		if (frontier.empty()) break;
		step = choose_step(graph, frontier, arrived, turn);
		port = frontier[step.place];
	}
	best = std::move(plan);
}

// The turns of a plan, with a random stretch of it moved.
void vary(const vector<Step>& steps, vector<size_t>& turn, std::minstd_rand& random) {
	give_up_if(steps.empty());
	const size_t size = steps.size();
	size_t from = random() % size;
	for (int i = 0; i < 3; ++i) { // Favour wide places.
		const size_t other = random() % size;
		if (steps[other].width > steps[from].width) from = other;
	}
	const size_t longest = 1 + random() % (size / 2), to = from + random() % longest;
	const size_t reach = size >> random() % 3, shift = size + 1 - reach + random() % (2 * reach);
	for (size_t i = 0; i < size; ++i) {
		turn[steps[i].junction] = i + (from <= i && i <= to ? shift : size);
	}
}

// Tries 0 to 3 are straight sweeps, and try 4 gives no turns. More follow for as long as that pays.
Plan make_plan(const Graph& graph) {
	const size_t size = graph.cells.size();
	Plan best = {{}, 0, Work{1} << 56};
	std::minstd_rand random(1);
	for (size_t tries = 0; tries * size * 400 < min(best.work, MAX_WORK / 6); ++tries) {
		spend(size * 200);
		vector<size_t> turn(size);
		for (size_t j = 0; tries < 4 && j < size; ++j) turn[j] = turn_of(graph.cells[j], tries);
		if (tries > 4) vary(best.steps, turn, random);
		try_plan(graph, turn, tries <= 4 ? graph.first_port[tries % 4] : best.first_port, best);
	}
	give_up_if(work_done + best.work > MAX_WORK);
	for (const Step& step : best.steps) give_up_if(step.width > MAX_WIDTH);
	return best;
}

// ---- Counting: the states

// Behind the frontier a route lies in pieces. A state is a mask of the frontier edges that they
// use, and a pattern that tells how those ends belong together. Pieces cannot cross, so the two
// ends of one are matching brackets; '|' ends a piece that comes from a terminal. For example,
// mask 1011011 with pattern "|(())" has one piece from a terminal and two nested ones.
enum Change { OPEN, JOIN, BEGIN, FINISH };

size_t partner(const string& pattern, size_t end) {
	const bool rightwards = pattern[end] == '(';
	for (int depth = 0;; rightwards ? ++end : --end) {
		depth += (pattern[end] == '(') - (pattern[end] == ')');
		if (depth == 0) return end; // A '|' is its own partner.
	}
}

// OPEN makes a new piece and JOIN ties two neighbouring ends. At a terminal, BEGIN makes a piece
// and FINISH stops one. False if the change would close a loop.
bool apply_change(Change change, size_t end, string& pattern) {
	if (change != JOIN) pattern.insert(end, change == OPEN ? "()" : "|");
	if (change == OPEN || change == BEGIN) return true;
	const size_t a = partner(pattern, end), b = partner(pattern, end + 1);
	if (a == end + 1) return false;
	const bool from_terminal = a == end || b == end + 1;
	pattern[min(a, b)] = from_terminal ? '|' : '(';
	pattern[max(a, b)] = from_terminal ? '|' : ')';
	pattern.erase(end, 2);
	return true;
}

// A change does the same to a pattern whatever the mask, so it is worked out once.
struct Table {
	vector<std::pair<unsigned, unsigned>> moves; // From pattern, to pattern.
	unsigned sources = 0, targets = 0;           // How many patterns it covers on each side.
};

// The patterns of each length are numbered as they turn up.
struct Patterns {
	vector<string> known[MAX_WIDTH + 1] = {{""}};
	std::unordered_map<string, unsigned> numbers = {{"", 0}};
	vector<Table> tables[MAX_WIDTH + 1];
} patterns;

// The table of a change at one `end` of `ends`, covering at least the first `sources` patterns.
const Table& table_of(Change change, size_t end, size_t ends, size_t sources) {
	patterns.tables[ends].resize(4 * ends + 4);
	Table& table = patterns.tables[ends][4 * end + change];
	for (; table.sources < sources; ++table.sources) {
		spend(300);
		give_up_if(patterns.numbers.size() > MAX_PATTERNS);
		string pattern = patterns.known[ends][table.sources];
		if (!apply_change(change, end, pattern)) continue;
		vector<string>& known = patterns.known[pattern.size()];
		const unsigned number =
				patterns.numbers.insert({pattern, unsigned(known.size())}).first->second;
		if (number == known.size()) known.push_back(pattern);
		table.moves.push_back({table.sources, number});
		table.targets = max(table.targets, number + 1);
	}
	return table;
}

// One mask's counts, side by side in the order of the patterns. A count has `width` limbs in base
// 10^16, lowest first. Limbs may grow past the base, so carries can wait:
//   1. Between additions, every limb is below 2^60.
//   2. A change sends at most 14 patterns to one, so an addition stays below 2^64.
struct Counts {
	static const Limb BASE = 10000000000000000;
	size_t size = 0, width = 1;
	vector<Limb> limbs;

	// Takes over `other`, which is left empty.
	void absorb(Counts& other) {
		if (other.size > size) std::swap(*this, other);
		if (other.size == 0) return;
		align(other, size);
		settle(add_limbs(limbs.data(), other.limbs.data(), other.limbs.size()), other);
		other = Counts();
	}

	void add(Counts& other, const Table& table) {
		if (table.targets == 0) return;
		align(other, table.targets);
		Limb seen = 0;
		Limb *to = limbs.data(), *from = other.limbs.data();
		const size_t sources = other.size, n = width;
		for (const auto& move : table.moves) {
			if (move.first >= sources) break;
			seen |= add_limbs(to + move.second * n, from + move.first * n, n);
		}
		settle(seen, other);
	}

	// Returns the n > 0 sums, ORed together.
	static Limb add_limbs(Limb* to, const Limb* from, size_t n) {
		Limb seen = 0;
		do {
			*to += *from++;
			seen |= *to++;
		} while (--n > 0);
		return seen;
	}

	void align(Counts& other, size_t least_size) {
		if (other.width < width) other.reshape(other.size, width);
		if (size < least_size || width < other.width) reshape(max(size, least_size), other.width);
	}

	void reshape(size_t new_size, size_t new_width) {
		vector<Limb> wider(new_size * new_width);
		for (size_t i = 0; i < size; ++i) std::copy_n(&limbs[i * width], width, &wider[i * new_width]);
		limbs.swap(wider);
		size = new_size;
		width = new_width;
	}

	void settle(Limb seen, const Counts& added) {
		spend(100 + added.limbs.size() + limbs.size() / 2);
		if (seen >> 60 == 0) return;
		Limb tops = 0;
		for (size_t i = 1; i <= size; ++i) tops |= limbs[i * width - 1];
		if (tops >> 59 != 0) reshape(size, width + 1);
		// Each limb hands its excess up, from the top down, so that no division waits for another.
		for (size_t first = 0; first < limbs.size(); first += width) {
			for (size_t i = first + width - 1; i > first; --i) {
				limbs[i] += limbs[i - 1] / BASE;
				limbs[i - 1] %= BASE;
			}
		}
	}
};

// ---- Counting: the sweep

using Layer = vector<Counts>; // Indexed by mask.

size_t ones(size_t mask) { return std::bitset<32>(mask).count(); }
size_t bit(size_t place) { return size_t{1} << place; }

// Moves the counts of the masks that differ only at the junction. They have `ends` other ends, and
// `end` of those to its left. A route uses one edge of a terminal, and none or two elsewhere.
void pass_junction(const Step& step, Counts* from, Counts* to, size_t end, size_t ends) {
	const auto edge = [&](size_t i) { return bit(step.place + i); };
	const auto change = [&](Change how, size_t used, Counts& source, Counts& target) {
		if (source.size) target.add(source, table_of(how, end, ends + used, source.size));
	};
	Counts none_in, one_in;
	none_in.absorb(from[0]);
	for (size_t i = 0; i < step.in; ++i) one_in.absorb(from[edge(i)]);
	if (step.junction < 2) {
		for (size_t i = 0; i < step.out; ++i) change(BEGIN, 0, none_in, to[edge(i)]);
		change(FINISH, 1, one_in, to[0]);
	} else {
		for (size_t i = 1; i < step.out; ++i) {
			to[edge(i)] = one_in;
			for (size_t j = 0; j < i; ++j) change(OPEN, 0, none_in, to[edge(i) | edge(j)]);
		}
		if (step.out) to[edge(0)].absorb(one_in);
		to[0].absorb(none_in);
		for (size_t i = 1; i < step.in; ++i) {
			for (size_t j = 0; j < i; ++j) change(JOIN, 2, from[edge(i) | edge(j)], to[0]);
		}
	}
	for (size_t used = 3; used < bit(step.in); ++used) from[used << step.place] = Counts();
}

// Takes a step within a window of the frontier, beside which lie more ends. Empties `from`.
void take_step(const Step& step, Layer& from, Layer& to, size_t ends_left, size_t ends_right) {
	spend(10 * bit(step.width));
	for (size_t high = 0; high < bit(step.width - step.place - step.in); ++high) {
		for (size_t low = 0; low < bit(step.place); ++low) {
			const size_t above = high << step.place, end = ends_left + ones(low);
			pass_junction(step, &from[above << step.in | low], &to[above << step.out | low], end,
			              end + ones(high) + ends_right);
		}
	}
}

// Steps [first, end), which touch only a window of the frontier.
struct Run {
	size_t first, end;
	size_t left, right;           // Edges outside the window.
	size_t before, widest, after; // Edges inside it.
};

Run longest_run(const vector<Step>& steps, size_t first) {
	size_t left = MAX_WIDTH, right = MAX_WIDTH, end = first, width = 0, widest = steps[first].width;
	for (; end < steps.size(); ++end) {
		const Step& step = steps[end];
		const size_t beyond = step.width - step.place - step.in, next = step.place + step.out + beyond;
		const size_t outside = min(left, step.place) + min(right, beyond);
		if (max(widest, next) - outside > WINDOW) break;
		left = min(left, step.place);
		right = min(right, beyond);
		widest = max(widest, width = next);
	}
	const size_t outside = left + right;
	return {first, end, left, right, steps[first].width - outside, widest - outside, width - outside};
}

// Masks that differ outside the window never meet. So each group of masks takes the whole run
// while it is in the processor's cache.
void take_run(const vector<Step>& steps, const Run run, Layer& layer) {
	Layer window(bit(run.widest)), spare(bit(run.widest)),
			next(bit(run.left + run.after + run.right));
	size_t held = 0;
	for (const Counts& counts : layer) held += counts.limbs.size();
	for (size_t group = 0; group < bit(run.left + run.right); ++group) {
		const size_t low = group % bit(run.left), high = group >> run.left;
		for (size_t mask = 0; mask < bit(run.before); ++mask) {
			window[mask].absorb(layer[(high << run.before | mask) << run.left | low]);
			held -= window[mask].limbs.size();
		}
		for (size_t i = run.first; i < run.end; ++i, window.swap(spare)) {
			Step step = steps[i];
			step.place -= run.left;
			step.width -= run.left + run.right;
			take_step(step, window, spare, ones(low), ones(high));
		}
		for (size_t mask = 0; mask < bit(run.after); ++mask) {
			held += window[mask].limbs.size();
			next[(high << run.after | mask) << run.left | low].absorb(window[mask]);
		}
		give_up_if(held > MAX_LIMBS);
	}
	layer.swap(next);
}

vector<Limb> count_room(const vector<Step>& steps) {
	if (patterns.numbers.size() > 100) patterns = Patterns(); // Small rooms share tables.
	Layer layer(1);
	layer[0].reshape(1, 1);
	layer[0].limbs[0] = 1;
	for (Run run = {}; run.end < steps.size();) {
		run = longest_run(steps, run.end);
		take_run(steps, run, layer);
	}
	return layer[0].limbs;
}

// ---- Counting: the product

using Number = vector<Limb>; // Base 10^8, lowest first, so that a product of two fits a limb.
const Limb NUMBER_BASE = 100000000;

void carry(Number& number) {
	for (size_t i = 1; i < number.size(); ++i) {
		number[i] += number[i - 1] / NUMBER_BASE;
		number[i - 1] %= NUMBER_BASE;
	}
}

Number multiply(const Number& a, const Number& b) {
	Number product(a.size() + b.size());
	for (size_t i = 0; i < a.size(); ++i) {
		spend(b.size() + 10);
		for (size_t j = 0; j < b.size(); ++j) product[i + j] += a[i] * b[j];
		if (i % 1024 == 1023) carry(product); // Before a sum can overflow.
	}
	carry(product);
	while (product.back() == 0) product.pop_back();
	return product;
}

Number to_number(const vector<Limb>& count) {
	Number number(2 * count.size() + 1); // 10^16 is two places.
	for (size_t i = 0; i < count.size(); ++i) number[2 * i] = count[i];
	carry(number);
	return number;
}

// The number of routes, in decimal. There must be at least one.
string count_routes(const Chain& chain) {
	vector<Cell> label(field.ground.size(), NONE);
	Number total = {1}, recent = {1}; // Small factors gather before they meet the long total.
	for (const Chain::Room& room : chain.rooms) {
		const Graph graph = make_graph({&chain.cells[room.entry], &chain.cells[room.exit] + 1}, label);
		recent = multiply(to_number(count_room(make_plan(graph).steps)), recent);
		if (recent.size() > 50) {
			total = multiply(recent, total);
			recent = {1};
		}
	}
	total = multiply(recent, total);
	string text;
	for (size_t i = total.size(); i > 0;) text += std::to_string(NUMBER_BASE + total[--i]).substr(1);
	return text.substr(text.find_first_not_of('0'));
}

// ---- Printing

void print(const string& text) { std::fwrite(text.data(), 1, text.size(), stdout); }

string picture; // The map as it is printed, with the route in hand marked on it.

void draw_map() {
	picture.assign(2 * field.rows * field.columns, ' ');
	char* out = &picture[0];
	for (Cell y = 1; y <= field.rows; ++y) {
		const char* row = &field.ground[y * field.stride()];
		for (const char* end = row + field.columns; row < end; out += 2) *out = *row++;
		out[-1] = '\n';
	}
}

void mark(Cell cell, bool on_route) {
	const char ground = field.ground[cell];
	const char marked = ground == FREE ? '3' : ground == MINE ? '7' : '8';
	picture[2 * (field.y(cell) * field.columns + field.x(cell))] = on_route ? marked : ground;
}

void print_best(const vector<Cell>& route) {
	unsigned cost = 0;
	for (Cell cell : route) {
		mark(cell, true);
		cost += field.cost(cell);
	}
	print(picture);
	std::printf("The best path :) with only: cost %u and travaled %zuKm\n", cost, route.size());
}

// Backtracking that only makes moves from which the destination can still be reached. So every
// call prints a route, and its search costs no more than that route's map.
namespace listing {

ChainFinder finder;
vector<Cell> route;
unsigned cost;
string report;

string& append(string& text, const char* words, size_t number) {
	return (text += words) += std::to_string(number);
}

// Most cells are on many routes, so their lines are kept for a while.
const string& line_of(Cell cell) {
	static vector<std::pair<Cell, string>> kept(min(field.ground.size(), BLOCK));
	auto& slot = kept[cell % BLOCK];
	if (slot.first == cell) return slot.second;
	slot.first = cell;
	string& line = slot.second.erase();
	const unsigned price = field.cost(cell);
	append(line, "y(", field.y(cell));
	append(line, "), x(", field.x(cell)) += "), land: ";
	line += price == 1 ? "free pass" : price == 4 ? "mine down" : "end found";
	return append(line, ", cost: ", price) += '\n';
}

void print_route() {
	(report = "Path found!\n") += picture;
	append(report, "\nCost path: ", cost);
	append(report, " Traveled path: ", route.size()) += "Km\n";
	for (Cell cell : route) {
		if ((report += line_of(cell)).size() < BLOCK) continue;
		print(report);
		report.clear();
	}
	print(report += '\n');
}

void enter(Cell cell) {
	route.push_back(cell);
	finder.time[cell] = NONE;
	mark(cell, true);
	cost += field.cost(cell);
}

// Enters a cell and makes all forced moves. Prints the route, or returns a bit for each way on.
unsigned advance(Cell cell) {
	finder.find(cell);
	const Chain& chain = finder.chain;
	const size_t forced = chain.rooms.empty() ? chain.cells.size() : chain.rooms[0].entry + 1;
	for (size_t i = 0; i < forced; ++i) enter(chain.cells[i]);
	if (chain.rooms.empty()) print_route();
	unsigned ways = 0;
	for (unsigned way = 0; way < 4; ++way) {
		const Cell next = field.next(route.back(), way);
		if (std::count(chain.cells.begin() + int(forced), chain.cells.end(), next)) ways |= 1u << way;
	}
	return ways;
}

void retreat(size_t length) {
	for (; route.size() > length; route.pop_back()) {
		finder.time[route.back()] = 0;
		mark(route.back(), false);
		cost -= field.cost(route.back());
	}
}

void backtrack(unsigned ways) {
	const size_t length = route.size();
	for (unsigned way = 0; way < 4; ++way) {
		if (ways >> way & 1) backtrack(advance(field.next(route.back(), way)));
		retreat(length);
	}
}

void print_routes(Chain& usable) {
	finder = ChainFinder();
	for (Cell cell : usable.cells) finder.time[cell] = 0;
	finder.chain = std::move(usable); // To reuse its memory.
	backtrack(advance(field.start));
	retreat(0);
}

} // namespace listing

// ---- The program

void answer(bool debug, bool best_only) {
	read_field();
	const vector<Cell> route = best_route();
	const bool found = !route.empty();
	if (found) draw_map();
	if (!best_only) {
		Chain chain = found ? usable_ground() : Chain();
		const string count = found ? count_routes(chain) : "0";
		if (debug && std::atof(count.c_str()) * field.rows * field.columns > MAX_LISTING) {
			refuse(0, "cannot list %s routes: routes x cells is at most 10^8", count.c_str());
		}
		if (debug && found) listing::print_routes(chain);
		if (debug) print("--------------- end debug ---------------\n\n");
		print("We found " + count + " path(s)! For view, enable debug!\n");
	}
	if (found) return print_best(route);
	if (best_only) print("No path found!\n");
}

} // namespace

int main(int argc, char** argv) {
	static char output_buffer[1 << 16];
	std::setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
	std::set_new_handler([] { refuse(0, "out of memory"); });
	bool debug = ALWAYS_LIST_ROUTES, best_only = false, help = false;
	for (int i = 1; i < argc; ++i) {
		const string option = argv[i];
		bool* flag = option == "--debug" ? &debug : option == "--best-only" ? &best_only : &help;
		if (flag == &help && option != "--help") {
			refuse(0, "unknown option '%s'", quote(option).c_str());
		}
		*flag = true;
	}
	help ? print(USAGE) : answer(debug, best_only);
	if (std::fflush(stdout) != 0 || std::ferror(stdout)) refuse(0, "cannot write the answer");
}
