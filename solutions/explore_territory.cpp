// Explore territory: count the routes through a minefield, and show the cheapest.
//
// Input   A matrix of 0 (free), 9 (mine), 1 (wall) and one 4 (destination). The start is (1, 1).
// Output  How many routes enter no cell twice, then the cheapest on the map, its cost and length.
// Idea    Shortest paths give the best route. To count, split the field at the cells that every
//         route passes, shrink corridors to edges, and sweep a frontier over each part, keeping
//         one count for each way in which pieces of a route can cross it.
// Ties    The first that backtracking finds, trying north, south, east, west.
// Cost    The best route is O(cells). Counting is O(3^w) a junction for a straight frontier of w
//         cells, and O(4^w) for a diagonal one.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <new>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

const bool ALWAYS_LIST_ROUTES = false; // true: as with --debug.

using std::max;
using std::min;
using std::size_t;
using std::string;
using std::to_string;
using std::vector;

const size_t MAX_CELLS = 25000000, MAX_LINE = 100000000;
const double MAX_LISTING = 1e8; // Routes x cells.

using Byte = std::uint8_t;
using Cell = std::uint32_t;
const Cell NONE = UINT32_MAX;
const char FREE = '0', WALL = '1', DESTINATION = '4', MINE = '9';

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
};

// ---- The best route

// Each cell's least cost to the destination, plus 1; 0 if not known. This is Dijkstra's method with
// a bucket for each cost. A cell costs at most 4, so a ring of 8 is enough.
vector<unsigned> costs_to_go(const Field& field) {
	vector<unsigned> to_go(field.ground.size());
	vector<Cell> buckets[8];
	to_go[field.destination] = 1;
	buckets[1].push_back(field.destination);
	for (unsigned cost = 1, highest = 1; cost <= highest && !to_go[field.start]; ++cost) {
		for (const Cell cell : buckets[cost % 8]) {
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
vector<Cell> best_route(const Field& field) {
	const vector<unsigned> to_go = costs_to_go(field);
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

// Tarjan's depth-first search, with a stack of its own. It sees only the open cells.
class ChainFinder {
 public:
	explicit ChainFinder(const Field& where) : field(where), time(where.ground.size(), NONE) {
		stack.reserve(time.size());
	}

	void open(Cell cell) { time[cell] = 0; }
	void close(Cell cell) { time[cell] = NONE; }

	// Finds the chain from `start` to the destination, which must be reachable.
	void find(Cell start, Chain& chain) {
		chain.cells = {start};
		chain.rooms.clear();
		pending.clear();
		const unsigned began = clock; // Times up to this one count as unvisited.
		for (visit(field.destination); !stack.empty();) {
			const Visit& top = stack.back();
			const auto at = [&](unsigned way) { return time[field.next(top.cell, way)]; };
			const unsigned earliest = min(min(at(0), at(1)), min(at(2), at(3)));
			if (earliest > began) {
				leave({top.cell, min(top.low, earliest)}, start, chain);
			} else {
				unsigned way = 0;
				while (at(way) > began) ++way;
				visit(field.next(top.cell, way));
			}
		}
	}

 private:
	struct Visit {
		Cell cell;
		unsigned low; // The earliest time next to this cell's descendants.
	};

	void visit(Cell cell) {
		time[cell] = ++clock;
		stack.push_back({cell, clock});
		pending.push_back(cell);
	}

	void leave(Visit child, Cell start, Chain& chain) {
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

	const Field& field;
	vector<unsigned> time; // When each cell was visited.
	unsigned clock = 0;
	vector<Visit> stack;
	vector<Cell> pending; // Visited, and not yet given to a room.
};

Chain usable_ground(const Field& field) {
	ChainFinder finder(field);
	for (Cell cell = 0; cell < field.ground.size(); ++cell) {
		if (field.ground[cell] != WALL) finder.open(cell);
	}
	Chain chain;
	finder.find(field.start, chain);
	return chain;
}

// ---- Counting: an overview
//
// Routes are too many to count one by one, so we work in four stages:
//   1. Graph. Each room becomes a graph of junctions and corridors.
//   2. Plan. We search for an order of the junctions that keeps the frontier narrow. The frontier
//      is the row of edges between the junctions that are swept and those that are not.
//   3. Sweep. We take the junctions in that order. Partial routes that cross the frontier in the
//      same way have the same futures, so they are one state, and we keep only their number.
//   4. Product. The counts of the rooms are multiplied.
//
//   A B .   Here routes run from A to I. After A, the frontier is AD and AB, with a state for each.
//   D E F   After B and D, A-D-E and A-B-E both end in one edge to E: one state, with the count 2.
//   . H I   After I, the frontier is empty, and its only state has the count 12.

// ---- Counting: a room as a graph

const size_t MAX_JUNCTIONS = 1000000, TERMINALS = 2;
const unsigned SIDES[4] = {3, 1, 2, 0}; // West, south, east, north. Also maps a way to its side.

// Junctions joined by corridors. Junction j has ports 4j to 4j + 3, one for each side.
// Junctions 0 and 1 are the terminals, where routes enter and leave the room.
using Port = std::uint32_t;
struct Graph {
	vector<Cell> cells;
	vector<Port> far_port; // Where a port's corridor leads, or NONE.
	vector<Port> rim; // The ports by which a walk round the outside leaves each junction.
	bool on_rim[TERMINALS] = {};
};

Port turned(Port port, unsigned sides) { return port / 4 * 4 + (port + sides) % 4; }

// Walks round the outside of the room, from a junction whose west side is outside.
void find_rim(Graph& graph, Cell corner) {
	Port port = 4 * corner;
	do { // Always taking the next open side follows the rim.
		port = turned(port, 1);
		while (graph.far_port[port] == NONE) port = turned(port, 1);
		graph.rim.push_back(port);
		if (port / 4 < TERMINALS) graph.on_rim[port / 4] = true;
		port = graph.far_port[port];
	} while (port / 4 != corner);
}

// `room` runs from its entry to its exit. The graph is empty if it would be too large. `label`
// numbers each cell's junction meanwhile. It is all NONE before and after.
Graph make_graph(const Field& field, const vector<Cell>& room, vector<Cell>& label) {
	const Cell CORRIDOR = NONE - 1;
	Graph graph;
	const auto open = [&](Cell cell, unsigned way) { return label[field.next(cell, way)] != NONE; };
	const auto add_junction = [&](Cell cell) {
		if (label[cell] != CORRIDOR) return;
		label[cell] = Cell(graph.cells.size());
		graph.cells.push_back(cell);
	};
	for (const Cell cell : room) label[cell] = CORRIDOR;
	const Cell corner = *std::min_element(room.begin(), room.end());
	for (const Cell cell : {room.front(), room.back(), corner}) add_junction(cell);
	for (const Cell cell : room) {
		if (open(cell, 0) + open(cell, 1) + open(cell, 2) + open(cell, 3) > 2) add_junction(cell);
	}
	if (graph.cells.size() > MAX_JUNCTIONS) graph.cells.clear();
	graph.far_port.assign(4 * graph.cells.size(), NONE);
	for (Port port = 0; port < graph.far_port.size(); ++port) { // Follow each corridor to its end.
		Cell cell = graph.cells[port / 4];
		unsigned way = SIDES[port % 4];
		if (!open(cell, way)) continue;
		for (cell = field.next(cell, way); label[cell] == CORRIDOR; cell = field.next(cell, way)) {
			const unsigned back = way ^ 1;
			way = 0;
			while (way == back || !open(cell, way)) ++way;
		}
		graph.far_port[port] = 4 * label[cell] + SIDES[way ^ 1];
	}
	if (!graph.cells.empty()) find_rim(graph, label[corner]);
	for (const Cell cell : room) label[cell] = NONE;
	return graph;
}

// ---- Counting: the frontier

// Junctions are swept one at a time, starting on the rim. The frontier is the row of edges that
// lead from swept junctions to the others. Neighbouring edges to the same junction may share one
// place on it, since all that matters is how many of them a route uses: 0, 1 or 2.
//
//      A  B    Sweeping X ends its place and starts one for each edge out, but XY joins BY.
//   C  X  Y    Before: CD, {CX AX}, BY.
//   D  E       After:  CD, XE, {XY BY}.
struct Step {
	std::uint32_t shared; // A bit for each shared place of the frontier before the step,
	Byte width; // and how many places it has.
	Byte first, ins; // The junction's places, which stand side by side.
	Byte outs; // Its edges to junctions that are not yet swept.
	bool joins_left, joins_right; // Whether its first or last edge out joins the neighbouring place.
	bool terminal;

	size_t radix(size_t place) const { return 2 + (shared >> place & 1); } // Its possible uses.
	bool goes_left(size_t out) const { return joins_left && out == 0; }
	bool goes_right(size_t out) const { return joins_right && out + 1 == outs; }
	size_t new_radix(size_t out) const { return goes_left(out) || goes_right(out) ? 3 : 2; }
	size_t begin() const { return size_t{first} - joins_left; } // The places that it touches.
	size_t end() const { return size_t{first} + ins + joins_right; }
	// In how many ways the places [a, b) can be used.
	double uses(size_t a, size_t b) const { return a < b ? double(radix(a)) * uses(a + 1, b) : 1; }
};

struct Move {
	Step step;
	size_t junction;
	Port exits[4]; // Where its edges lead, from left to right.
	int growth; // In the sum of the places' weights.
};

// A place multiplies the states by about 3, or 4 if it is shared. Its weight is 10 ln of that.
int weight(bool shared) { return shared ? 14 : 11; }

// Knows which junctions can be swept next.
struct Frontier {
	struct Place {
		Port port; // Where its leftmost edge arrives.
		int edges;
	};
	static const Byte SWEPT = 255;
	const Graph& graph;
	vector<Byte> arrived; // For each junction: its edges on the frontier, or SWEPT.
	vector<Place> places;

	bool leads_to(size_t place, Port port) const {
		return place < places.size() && places[place].port / 4 == port / 4;
	}

	// How many places a junction has from `first` on. 0 if it must wait until all its edges stand
	// side by side. As the graph is planar, some junction never has to.
	size_t ready(size_t first) const {
		const Port port = places[first].port;
		size_t ins = 0;
		int edges = 0;
		while (leads_to(first + ins, port)) edges += places[first + ins++].edges;
		return edges == arrived[port / 4] ? ins : 0;
	}

	// The move that sweeps the junction at `port`, whose `ins` places start at `first`.
	Move move_from(Port port, size_t first, size_t ins) const {
		Move move = {};
		Step& step = move.step;
		move.junction = port / 4;
		step.first = Byte(first);
		step.ins = Byte(ins);
		for (unsigned sides = 0; sides < 4; ++sides) {
			const Port far = graph.far_port[turned(port, sides)];
			if (far != NONE && arrived[far / 4] != SWEPT) move.exits[step.outs++] = far;
		}
		step.joins_left = step.outs > 0 && first > 0 && leads_to(first - 1, move.exits[0]);
		const bool has_free_edge = step.outs > (step.joins_left ? 1 : 0);
		step.joins_right = has_free_edge && leads_to(first + ins, move.exits[step.outs - 1]);
		for (size_t i = 0; i < step.outs; ++i) move.growth += weight(step.new_radix(i) > 2);
		for (size_t i = step.begin(); i < step.end(); ++i) move.growth -= weight(places[i].edges > 1);
		return move;
	}

	Step make(const Move& move) {
		Step step = move.step;
		step.terminal = move.junction < TERMINALS;
		step.width = Byte(places.size());
		for (size_t i = 0; i < step.width; ++i) step.shared |= unsigned{places[i].edges > 1} << i;
		arrived[move.junction] = SWEPT;
		auto at = places.erase(places.begin() + step.first, places.begin() + step.first + step.ins);
		for (size_t i = 0; i < step.outs; ++i) {
			++arrived[move.exits[i] / 4];
			if (step.goes_left(i)) {
				++at[-1].edges;
			} else if (step.goes_right(i)) {
				*at = {move.exits[i], at->edges + 1};
			} else {
				at = places.insert(at, {move.exits[i], 1}) + 1;
			}
		}
		return step;
	}
};

// ---- Counting: the states

// Behind the frontier a route lies in pieces. A state is the use of each place, and a pattern. A
// piece ends wherever the use is 1, and the pattern tells how those ends belong together. Pieces
// cannot cross, so the two ends of one are matching brackets; '|' ends a piece that comes from a
// terminal. So uses 1211011 with pattern "|(())" are one piece from a terminal and two nested ones.
//
// A change's value is the ends that it adds. OPEN makes a piece and JOIN ties two neighbouring
// ends. At a terminal, BEGIN makes a piece and FINISH stops one.
enum Change { JOIN = -2, FINISH, KEEP, BEGIN, OPEN };

// The other end of the same piece.
size_t partner(const string& pattern, size_t end) {
	const bool rightwards = pattern[end] == '(';
	for (int depth = 0;; rightwards ? ++end : --end) {
		depth += (pattern[end] == '(') - (pattern[end] == ')');
		if (depth == 0) return end; // A '|' is its own partner.
	}
}

// Changes the pattern at the given end. False if that would close a loop. To FINISH a piece is to
// JOIN it to a new '|'. A JOIN at end 1 turns "()()" into "()", and "(())" into a loop.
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

// A change does the same to a pattern whatever the uses, so it is worked out once.
struct Table {
	vector<std::pair<unsigned, unsigned>> moves; // From pattern, to pattern.
	unsigned sources = 0, targets = 0; // How many patterns it covers on each side.
};

const size_t MAX_WIDTH = 21; // Any wider frontier would need more than MAX_BYTES.

// Numbers the patterns of each length as they turn up.
struct Patterns {
	vector<string> known[MAX_WIDTH + 1] = {{""}};
	std::unordered_map<string, unsigned> numbers = {{"", 0}};
	vector<Table> tables[MAX_WIDTH + 1];

	// The table of a change at one `end` of `ends`, for at least the first `sources` patterns.
	const Table& table_of(Change change, size_t end, size_t ends, size_t sources) {
		if (tables[ends].empty()) tables[ends].resize(5 * (ends + 1));
		Table& table = tables[ends][5 * end + size_t(change - JOIN)];
		for (; table.sources < sources; ++table.sources) {
			string pattern = known[ends][table.sources];
			if (!apply_change(change, end, pattern)) continue;
			vector<string>& alike = known[pattern.size()];
			const unsigned target = numbers.insert({pattern, unsigned(alike.size())}).first->second;
			if (target == alike.size()) alike.push_back(pattern);
			table.moves.emplace_back(table.sources, target);
			table.targets = max(table.targets, target + 1);
		}
		return table;
	}
};

// The counts of the states with the same uses, side by side in the order of their patterns. A
// count has `width` limbs in base 10^16, lowest first. Limbs may pass the base, so carries wait:
//   1. Between additions, every limb is below 2^60.
//   2. A change sends at most 14 patterns to one, so a sum of 15 limbs stays below 2^64.
// To undo a JOIN is to cut a piece: one of at most 9 pairs, or one of two '|' in two ways.
using Limb = std::uint64_t;
const Limb BASE = 10000000000000000;
const int LIMB_BITS = 60;
struct Counts {
	unsigned size, width; // The number of counts, and the limbs of each. Both are 0 at first.
	vector<Limb> limbs;

	void add(Counts& other) {
		align(other, other.size);
		if (add_limbs(limbs.data(), other.limbs.data(), other.limbs.size()) >> LIMB_BITS) carry();
	}

	// Adds each count of `other` to that of its changed pattern.
	void add(Counts& other, const Table& table) {
		if (table.targets == 0) return;
		align(other, table.targets);
		Limb seen = 0;
		Limb* const to = limbs.data();
		const Limb* const from = other.limbs.data();
		const size_t sources = other.size, n = width;
		for (const auto& move : table.moves) {
			if (move.first >= sources) break;
			seen |= add_limbs(to + move.second * n, from + move.first * n, n);
		}
		if (seen >> LIMB_BITS) carry();
	}

	// Adds n > 0 limbs. Returns the sums ORed together, which shows whether any has passed 2^60.
	static Limb add_limbs(Limb* to, const Limb* from, size_t n) {
		Limb seen = 0;
		do {
			*to += *from++;
			seen |= *to++;
		} while (--n > 0);
		return seen;
	}

	// Gives both the same width, and this one at least that many counts.
	void align(Counts& other, unsigned least_size) {
		if (other.width < width) other.reshape(other.size, width);
		if (size < least_size || width < other.width) reshape(max(size, least_size), other.width);
	}

	void reshape(unsigned new_size, unsigned new_width) {
		vector<Limb> wider(size_t{new_size} * new_width);
		for (size_t i = 0; i < size; ++i) std::copy_n(&limbs[i * width], width, &wider[i * new_width]);
		limbs.swap(wider);
		size = new_size;
		width = new_width;
	}

	void carry() {
		Limb tops = 0;
		for (size_t i = 1; i <= size; ++i) tops |= limbs[i * width - 1];
		if (tops >> (LIMB_BITS - 1)) reshape(size, width + 1);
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

// The uses of a row of places are the digits of one number, the leftmost lowest. For each such
// number of the places [first, last), this gives how many pieces end there.
vector<Byte> ends_by_uses(const Step& step, size_t first, size_t last) {
	vector<Byte> ends = {0};
	for (size_t place = first; place < last; ++place) {
		const size_t unit = ends.size(); // The worth of this place's digit.
		ends.resize(unit * step.radix(place));
		for (size_t i = unit; i < ends.size(); ++i) ends[i] = Byte(ends[i % unit] + (i / unit == 1));
	}
	return ends;
}

// One way for a route to pass a junction, or to pass it by.
struct Rule {
	size_t to; // The uses of the new places.
	Change change;
	size_t old_ends; // How many pieces ended in the touched places,
	size_t position; // and how many of those ends stand left of the change.
};

// Adds the rule for a route that has the uses `from`, and leaves by a `chosen` set of edges, unless
// there is none: a route uses one edge of a terminal, and none or two of any other junction.
void add_rule(const Step& step, size_t from, unsigned chosen, vector<Rule>& rules) {
	Rule rule = {};
	size_t uses[MAX_WIDTH] = {}; // Before the step.
	size_t degree = 0; // The junction's edges that the route uses.
	for (size_t place = step.begin(); place < step.end(); ++place) {
		uses[place] = from % step.radix(place);
		from /= step.radix(place);
		rule.old_ends += uses[place] == 1;
	}
	for (size_t i = 0; i < step.ins; ++i) degree += uses[step.first + i];
	int new_ends = 0;
	for (size_t out = step.outs; out-- > 0;) { // Each edge out has a place after the step.
		size_t use = chosen >> out & 1;
		degree += use;
		if (step.goes_left(out)) use += uses[step.begin()];
		if (step.goes_right(out)) use += uses[step.end() - 1];
		if (use > 2) return;
		rule.to = rule.to * step.new_radix(out) + use;
		new_ends += use == 1;
	}
	if (step.terminal ? degree != 1 : degree != 0 && degree != 2) return;
	// The route gains one stretch here, which has two tips, or one tip at a terminal. Each tip either
	// takes up an old end or is a new end. So the number of ends that are gained names the change.
	rule.change = Change(new_ends - int(rule.old_ends));
	// An end in the place to the left stays left of the change, unless the route takes it up.
	rule.position = step.joins_left && uses[step.begin()] == 1 && chosen % 2 == 0;
	rules.push_back(rule);
}

// In an array indexed by uses: the entries that differ only in some middle places.
struct Slice {
	Counts* first;
	size_t stride;

	Counts& operator[](size_t middle) const { return first[middle * stride]; }
};

// A cut of the places into three parts: low, middle and high.
struct Cut {
	vector<Byte> low_ends, high_ends; // From ends_by_uses(), for the two outer parts.

	size_t slices() const { return low_ends.size() * high_ends.size(); }

	// The uses of the three parts make the index: low + lows * (middle + middles * high).
	Slice slice(vector<Counts>& all, size_t middles, size_t low, size_t high) const {
		const size_t lows = low_ends.size();
		return {&all[low + lows * middles * high], lows};
	}
};

// Holds the counts of all states, and moves them over the steps. A run of steps changes only a few
// neighbouring places, and leaves the outer ones alone:
//
//   | outer.left | . [one step] . | outer.right |
//                <---- block ----->
//   <------------------ layer ------------------>
//
// `layer` has the Counts for each use of all places. `block` has those for one fixed use of the
// outer places. A block goes through the whole run while it is in the cache, which halves the time.
class Sweep {
 public:
	// The limbs of the number of routes through the room.
	vector<Limb> count(const vector<Step>& steps) {
		const Step* const last = steps.data() + steps.size();
		for (const Step* first = steps.data(); first < last;) {
			const Step* const stop = choose_run(first, last);
			take_run(first, stop);
			first = stop;
		}
		return layer[0].limbs;
	}

 private:
	static const size_t BLOCK_USES = 1000; // The most entries in a block. Any one step needs fewer.
	struct Outer {
		size_t left, right; // Numbers of places.
	};

	static bool block_fits(const Step& step, Outer around) {
		return step.uses(around.left, step.width - around.right) <= BLOCK_USES;
	}

	// Takes the steps that one block can serve. Sets `outer`, and returns the next step.
	const Step* choose_run(const Step* first, const Step* last) {
		outer = {MAX_WIDTH, MAX_WIDTH};
		const Step* step = first;
		for (; step < last; ++step) {
			const Outer fewer = {min(outer.left, step->begin()),
			                     min(outer.right, step->width - step->end())};
			if (!block_fits(*step, fewer)) break;
			outer = fewer;
		}
		// Each block makes its own rules, so many small blocks would be slow.
		while (outer.left + outer.right > 0) {
			const Outer fewer = {outer.left - (outer.left > 0), outer.right - (outer.right > 0)};
			if (!block_fits(*first, fewer)) break;
			outer = fewer;
		}
		return step;
	}

	// Moves `layer` over the steps [first, stop), a block at a time.
	void take_run(const Step* first, const Step* stop) {
		const Cut cut = {ends_by_uses(*first, 0, outer.left),
		                 ends_by_uses(*first, first->width - outer.right, first->width)};
		for (size_t high = 0; high < cut.high_ends.size(); ++high) {
			for (size_t low = 0; low < cut.low_ends.size(); ++low) {
				block.resize(layer.size() / cut.slices());
				swap_block(cut.slice(layer, block.size(), low, high));
				for (const Step* step = first; step < stop; ++step) {
					take_step(*step, cut.low_ends[low], cut.high_ends[high]);
				}
				next_layer.resize(block.size() * cut.slices());
				swap_block(cut.slice(next_layer, block.size(), low, high));
			}
		}
		layer.swap(next_layer);
	}

	void swap_block(Slice slice) {
		for (size_t i = 0; i < block.size(); ++i) std::swap(block[i], slice[i]);
	}

	void make_rules(const Step& step) {
		rules.resize(size_t(step.uses(step.begin(), step.end())));
		for (size_t from = 0; from < rules.size(); ++from) {
			rules[from].clear();
			for (unsigned set = 0; set < 1u << step.outs; ++set) add_rule(step, from, set, rules[from]);
		}
	}

	// Moves `block` over one step. So many pieces end in the outer places, on each side.
	void take_step(const Step& step, size_t ends_left, size_t ends_right) {
		make_rules(step);
		const Cut cut = {ends_by_uses(step, outer.left, step.begin()),
		                 ends_by_uses(step, step.end(), step.width - outer.right)};
		const size_t old_uses = rules.size();
		size_t new_uses = 1;
		for (size_t out = 0; out < step.outs; ++out) new_uses *= step.new_radix(out);
		next_block.resize(new_uses * cut.slices());
		for (size_t high = 0; high < cut.high_ends.size(); ++high) {
			for (size_t low = 0; low < cut.low_ends.size(); ++low) {
				follow_rules(cut.slice(block, old_uses, low, high),
				             cut.slice(next_block, new_uses, low, high), ends_left + cut.low_ends[low],
				             ends_right + cut.high_ends[high]);
			}
		}
		block.swap(next_block);
	}

	// Empties `from` into `to`. So many pieces end left and right of the touched places.
	void follow_rules(Slice from, Slice to, size_t ends_left, size_t ends_right) {
		for (size_t uses = rules.size(); uses-- > 0;) {
			Counts& source = from[uses];
			if (source.size == 0) continue;
			Counts* heir = nullptr; // An empty target, which can take over the source's memory.
			for (const Rule& rule : rules[uses]) {
				Counts& target = to[rule.to];
				if (rule.change != KEEP) {
					const size_t end = ends_left + rule.position;
					const size_t ends = ends_left + rule.old_ends + ends_right;
					target.add(source, patterns.table_of(rule.change, end, ends, source.size));
				} else if (!heir && target.size == 0) {
					heir = &target;
				} else if (target.size == 0) {
					target = source;
				} else {
					target.add(source);
				}
			}
			if (heir) std::swap(*heir, source);
			source = Counts();
		}
	}

	vector<Counts> layer = {{1, 1, {1}}}; // Before the first step there is one state, with count 1.
	vector<Counts> next_layer, block, next_block;
	Outer outer = {0, 0};
	vector<vector<Rule>> rules; // By the uses of the touched places.
	Patterns patterns;
};

// ---- Counting: the plan

// Work is in additions of limbs, not in seconds, so every machine accepts the same fields.
const double MAX_WORK = 2e10;
const double MAX_BYTES = 8e8; // By the estimate, which leaves room to spare below 1 GB.
const double BYTES_OF_CELL = 12; // For the field, the chain and the best route.
const double MAX_SEARCH = 3e9; // The work of looking for better plans, in all rooms together.
const double WORK_OF_COUNTS = 30, WORK_OF_STEP = 300; // In the sweep, as measured.
const double WORK_OF_PLACE = 15, WORK_OF_TURN = 5; // In the search, as measured.

// An order of sweeping, and an estimate of its cost.
struct Plan {
	vector<Step> steps;
	vector<size_t> junctions;
	double work = 0; // Past MAX_WORK if memory would run short.
	double bits = 0; // Of the counts: each loop that is swept at most doubles them.
	double bars = 1; // A '|' multiplies the patterns by 2, or by 6 if brackets can enclose it.

	// Of all `rows` of uses and brackets, about 1.5 in w^1.5 have matching brackets.
	void add(const Step& step, size_t junction, double free_bytes) {
		double rows = 1, shared = 0;
		for (size_t place = 0; place < step.width; ++place) {
			rows *= double(step.radix(place) + 1);
			shared += double(step.radix(place) - 2);
		}
		const double uses = step.uses(0, step.width), w = step.width + 2;
		const double states = rows * 1.5 / (w * std::sqrt(w)) * bars;
		const double limbs = states * (1 + bits / LIMB_BITS);
		work += limbs + WORK_OF_COUNTS * uses + WORK_OF_STEP;
		const double most_limbs = limbs * (1 + shared / w / 2); // With shared places, more rows match.
		if (sizeof(Limb) * most_limbs + 3 * sizeof(Counts) * uses > free_bytes) work += MAX_WORK;
		steps.push_back(step);
		junctions.push_back(junction);
	}
};

// Searches for a cheap plan. Each junction gets a turn, which says when we would like to sweep it.
// An attempt follows the turns as far as the frontier allows. Then the turns are varied.
class Planner {
 public:
	Planner(const Field& where, const Graph& room) : field(where), graph(room) {}

	Plan plan(double& search_left) {
		best.work = HUGE_VAL;
		for (size_t way = 0; way < STRAIGHTS && worth_more_search(); ++way) try_straight(way, false);
		for (size_t way = 0; way < STRAIGHTS / 2 && worth_more_search(); ++way) try_straight(way, true);
		while (worth_more_search() && !hopeless() && effort <= search_left) {
			vary_turns();
			attempt(false);
		}
		search_left -= effort;
		return best;
	}

 private:
	using Turn = long long;
	static const Turn LATE = 1LL << 36; // Beyond any straight turn.
	static const size_t STRAIGHTS = 8; // The number of straight directions.
	static const size_t AS_BEFORE = 8, BACKWARDS = 9; // Two more directions.

	// The cost grows so steeply with the frontier that 6% of it is well spent on the search.
	bool worth_more_search() const { return effort < best.work / 16 || best.work > MAX_WORK; }

	bool hopeless() const {
		const double FAR_OVER = 1000 * MAX_WORK, SHORT_SEARCH = 4.3e8;
		return best.steps.empty() || (best.work > FAR_OVER && effort > SHORT_SEARCH);
	}

	void try_straight(size_t direction, bool greedy) {
		for (size_t j = 0; j < turn.size(); ++j) turn[j] = straight_turn(j, direction);
		attempt(greedy);
	}

	// Directions 0 to 3 go by rows, by columns and along each diagonal, and 4 to 7 backwards. A turn
	// grows by LINE from one such line to the next, and by 1 from cell to cell within a line.
	Turn straight_turn(size_t j, size_t direction) const {
		const Turn LINE = 1000;
		const Turn down[4] = {LINE, -1, -LINE, LINE}, right[4] = {1, -LINE, -LINE - 1, -LINE - 1};
		const Cell cell = graph.cells[j];
		const Turn sum = down[direction % 4] * field.y(cell) + right[direction % 4] * field.x(cell);
		return direction < 4 ? sum : -sum;
	}

	size_t random_below(size_t bound) { return random() % bound; }

	// Keeps the best order, except for one stretch. That gets any direction, and perhaps a new time.
	void vary_turns() {
		const size_t size = turn.size();
		const size_t length = 1 + random_below(1 + random_below(2 * size)); // Mostly short.
		const size_t direction = random_below(BACKWARDS + 1);
		const size_t centre = random_below(size);
		const size_t first = centre - min(centre, random_below(length));
		const size_t when = random_below(2) ? first : random_below(size);
		for (size_t i = 0; i < size; ++i) {
			const size_t j = best.junctions[i];
			Turn within = direction == AS_BEFORE ? int(i) : -int(i);
			if (direction < STRAIGHTS) within = straight_turn(j, direction);
			const bool in_stretch = first <= i && i < first + length;
			turn[j] = in_stretch ? LATE * int(when) + within : LATE * int(i);
		}
	}

	// A `greedy` sweep looks at the growth before the turn. That takes it round a passage's bends.
	bool comes_before(const Move& a, const Move& b, bool greedy) const {
		if (greedy && a.growth != b.growth) return a.growth < b.growth;
		return turn[a.junction] < turn[b.junction];
	}

	// Any move that does not widen the frontier, or else the one that comes first.
	Move choose(const Frontier& frontier, bool greedy) const {
		Move chosen = {};
		bool has_chosen = false;
		for (size_t place = 0; place < frontier.places.size(); ++place) {
			const size_t ins = frontier.ready(place);
			if (ins == 0) continue;
			const Move move = frontier.move_from(frontier.places[place].port, place, ins);
			if (move.growth <= 0) return move;
			if (!has_chosen || comes_before(move, chosen, greedy)) chosen = move;
			has_chosen = true;
		}
		return chosen;
	}

	// Makes a plan from the turns, and keeps it unless it is worse.
	void attempt(bool greedy) {
		Plan plan;
		Frontier frontier = {graph, vector<Byte>(turn.size()), {}};
		Port start = graph.rim[0];
		for (const Port port : graph.rim) start = turn[port / 4] < turn[start / 4] ? port : start;
		effort += WORK_OF_TURN * double(turn.size());
		for (Move move = frontier.move_from(start, 0, 0);; move = choose(frontier, greedy)) {
			plan.bits += max(0, frontier.arrived[move.junction] - 1); // The loops that it closes.
			plan.add(frontier.make(move), move.junction, free_bytes);
			if (move.junction < TERMINALS) plan.bars *= graph.on_rim[move.junction] ? 2 : 6;
			effort += WORK_OF_PLACE * (plan.steps.back().width + 4); // A junction has up to 4 new ones.
			if (plan.work > best.work || frontier.places.size() > 32) return; // Step::shared is full.
			if (frontier.places.empty()) break;
			for (size_t i = 0; greedy && i < move.step.outs; ++i) { // The first met has the first turn.
				Turn& met = turn[move.exits[i] / 4];
				met = min(met, int(plan.steps.size()) - LATE);
			}
		}
		best = std::move(plan);
	}

	const Field& field;
	const Graph& graph;
	const double free_bytes = MAX_BYTES - BYTES_OF_CELL * double(field.ground.size());
	vector<Turn> turn = vector<Turn>(graph.cells.size());
	std::minstd_rand random; // Its seed is fixed, so every run plans alike.
	Plan best;
	double effort = 0; // The work of this search so far.
};

// Plans every room first, to refuse early. False if counting is too hard.
bool plan_rooms(const Field& field, const Chain& chain, vector<vector<Step>>& plans) {
	vector<Cell> label(field.ground.size(), NONE);
	double work = 0, bits = 0, search_left = MAX_SEARCH;
	for (const Chain::Room& room : chain.rooms) {
		const vector<Cell> cells(&chain.cells[room.entry], &chain.cells[room.exit] + 1);
		const Graph graph = make_graph(field, cells, label);
		if (graph.cells.empty()) return false;
		const Plan plan = Planner(field, graph).plan(search_left);
		work += plan.work + (bits / 26) * (plan.bits / 26); // The product has 26 bits in a limb.
		bits += plan.bits;
		if (work > MAX_WORK) return false;
		plans.push_back(plan.steps);
	}
	return true;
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
		for (size_t j = 0; j < b.size(); ++j) product[i + j] += a[i] * b[j];
		if (i % 1024 == 1023) carry(product); // Before a sum can overflow.
	}
	carry(product);
	while (product.back() == 0) product.pop_back();
	return product;
}

// The product of the rooms' counts, in decimal.
string count_routes(const vector<vector<Step>>& plans) {
	Number total = {1}, recent = {1}; // Small factors gather before they meet the long total.
	for (const vector<Step>& steps : plans) {
		const vector<Limb> limbs = Sweep().count(steps);
		Number count(2 * limbs.size() + 1); // 10^16 is two places.
		for (size_t i = 0; i < limbs.size(); ++i) count[2 * i] = limbs[i];
		carry(count);
		recent = multiply(count, recent);
		if (recent.size() < 50) continue;
		total = multiply(recent, total);
		recent = {1};
	}
	total = multiply(recent, total);
	string text;
	// Adding the base keeps a limb's leading zeros.
	for (size_t i = total.size(); i > 0;) text += to_string(NUMBER_BASE + total[--i]).substr(1);
	return text.substr(text.find_first_not_of('0'));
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

// ---- Reading: the matrix

const char A_CELL[] = "0, 1, 4 or 9", TOO_LARGE[] = "a grid has at most 25000000 cells";

struct Row {
	string digits; // All its words, run together.
	string long_word; // The first word of several digits.
	size_t words = 0, first_word_size = 0;
	string place; // Set once the reader has moved on.
};

// Adds a word to the row, and returns its end. A number with a point is always one cell.
const char* read_word(const GridReader& in, const char* word, Row& row) {
	const char *first = word + is_quote(*word), *end = first;
	while (is_digit(*end)) row.digits += *end++;
	if (end == first) in.expected(A_CELL, word);
	double value = 0;
	const char* after = *end == '.' || first > word ? in.read_number(word, first, value) : end;
	if (*end == '.') {
		if (value > 9) in.expected(A_CELL, word);
		row.digits.resize(row.digits.size() - size_t(end - first));
		row.digits += char('0' + int(value));
	} else if (end > first + 1 && row.long_word.empty()) {
		row.long_word.assign(first, end);
	}
	if (row.words++ == 0) row.first_word_size = row.digits.size();
	return after;
}

Row read_row(GridReader& in) {
	Row row;
	in.read_row(MAX_CELLS, [&](const char* word) { return read_word(in, word, row); });
	return row;
}

// Each digit is a cell. A row has either one word, such as 1001, or one digit in each word.
void add_row(const GridReader& in, const Row& row, Field& field) {
	const auto fail = [&](const string& why) { in.fail(why, row.place); };
	const size_t size = row.digits.size();
	if (row.words > 1 && row.words < size) {
		const string hint = field.rows == 0 ? ", or a size header that fits the next row" : "";
		fail("expected " + (A_CELL + hint) + ", found " + quote(row.long_word));
	}
	if (field.rows++ == 0) field.columns = Cell(size);
	if (size != field.columns)
		fail("expected " + to_string(field.columns) + " cells, found " + to_string(size));
	if (field.rows * size > MAX_CELLS) fail(TOO_LARGE);
	for (Cell x = 0; x < size; ++x) {
		const char c = row.digits[x];
		if (c == FREE || c == WALL || c == MINE) continue;
		if (c != DESTINATION) fail(string("expected ") + A_CELL + ", found " + quote({c}));
		if (field.destination != 0) fail("a second destination (4)");
		field.destination = field.rows * field.stride() + x;
	}
	if (field.rows == 2 && row.digits[1] == WALL) fail("the start (1, 1) is an obstacle");
	if (field.rows == 1) field.ground.assign(size + 1, WALL);
	field.ground += row.digits;
	field.ground += WALL;
}

// "N M" is a size header if the second row has M cells. Returns N, or -1 if it is no header.
double promised_height(const Row& first, const Row& second) {
	const double width = double(second.digits.size());
	if (first.words != 2 || std::atof(&first.digits[first.first_word_size]) != width) return -1;
	const double height = std::atof(first.digits.substr(0, first.first_word_size).c_str());
	if (height * width > MAX_CELLS) refuse(first.place + TOO_LARGE);
	return height;
}

Field read_field() {
	GridReader in(/*many_grids=*/false);
	if (!in.next_grid()) refuse("expected a matrix, found the end of the input");
	Row first = read_row(in);
	first.place = in.place();
	Field field;
	double height = -1;
	while (in.next_row()) {
		const Row row = read_row(in);
		if (field.rows == 0) height = promised_height(first, row);
		if (field.rows == 0 && height < 0) add_row(in, first, field);
		add_row(in, row, field);
	}
	if (field.rows == 0) add_row(in, first, field);
	if (in.next_grid()) in.fail("expected one matrix, found more after its bracket");
	if (height >= 0 && height != field.rows) {
		const string rows = to_string(size_t(height)) + " rows, found " + to_string(field.rows);
		refuse(first.place + "the size header promises " + rows);
	}
	if (field.rows < 2 || field.columns < 2) refuse("the start (1, 1) is outside the matrix");
	if (field.destination == 0) refuse("the matrix has no destination (4)");
	field.ground.append(field.stride(), WALL);
	field.start = 2 * field.stride() + 1;
	return field;
}

// ---- Printing

void print(const string& text) { std::fwrite(text.data(), 1, text.size(), stdout); }

// The printed map, with a route on it.
struct Picture {
	const Field& field;
	string text;

	explicit Picture(const Field& shown) : field(shown), text(2 * shown.rows * shown.columns, ' ') {
		char* out = &text[0];
		for (Cell y = 1; y <= field.rows; ++y) {
			const char* row = &field.ground[y * field.stride()];
			for (const char* end = row + field.columns; row < end; out += 2) *out = *row++;
			out[-1] = '\n';
		}
	}

	void mark(Cell cell, bool on_route) {
		const char ground = field.ground[cell];
		const char marked = ground == FREE ? '3' : ground == MINE ? '7' : '8';
		text[2 * (field.y(cell) * field.columns + field.x(cell))] = on_route ? marked : ground;
	}
};

void print_best(const Field& field, const vector<Cell>& route) {
	Picture picture(field);
	unsigned cost = 0;
	for (const Cell cell : route) {
		picture.mark(cell, true);
		cost += field.cost(cell);
	}
	print(picture.text);
	std::printf("The best path :) with only: cost %u and travaled %zuKm\n", cost, route.size());
}

// Backtracking that only makes moves that can still reach the destination. So every call prints a
// route, and its search costs no more than that route's map.
class Listing {
 public:
	Listing(const Field& where, Chain usable) : field(where), chain(std::move(usable)) {
		lines.resize(min(field.ground.size(), size_t{CACHED_LINES}));
		for (const Cell cell : chain.cells) finder.open(cell);
	}

	// Every route that goes on from the route so far to this cell.
	void print_routes(Cell cell) {
		const size_t length = route.size();
		const unsigned ways = advance(cell);
		for (unsigned way = 0; way < 4; ++way) {
			if (ways >> way & 1) print_routes(field.next(route.back(), way));
		}
		for (; route.size() > length; route.pop_back()) {
			finder.open(route.back());
			picture.mark(route.back(), false);
			cost -= field.cost(route.back());
		}
	}

 private:
	static const size_t CACHED_LINES = 1 << 16, REPORT_BYTES = 1 << 16;

	// Enters a cell and makes all forced moves. Prints the route, or returns a bit for each way on.
	unsigned advance(Cell cell) {
		finder.find(cell, chain);
		const size_t forced = chain.rooms.empty() ? chain.cells.size() : chain.rooms[0].entry + 1;
		for (size_t i = 0; i < forced; ++i) {
			route.push_back(chain.cells[i]);
			finder.close(route.back());
			picture.mark(route.back(), true);
			cost += field.cost(route.back());
		}
		if (chain.rooms.empty()) print_route();
		unsigned ways = 0;
		for (unsigned way = 0; way < 4; ++way) {
			const Cell next = field.next(route.back(), way);
			if (std::count(chain.cells.begin() + int(forced), chain.cells.end(), next)) ways |= 1u << way;
		}
		return ways;
	}

	void print_route() {
		report = "Path found!\n";
		report += picture.text;
		report += "\nCost path: " + to_string(cost);
		report += " Traveled path: " + to_string(route.size()) + "Km\n";
		for (const Cell cell : route) {
			report += line_of(cell);
			if (report.size() < REPORT_BYTES) continue;
			print(report);
			report.clear();
		}
		report += '\n';
		print(report);
	}

	// Most cells are on many routes, so their lines are cached.
	const string& line_of(Cell cell) {
		auto& slot = lines[cell % CACHED_LINES];
		if (slot.first == cell) return slot.second;
		slot.first = cell;
		const unsigned price = field.cost(cell);
		const string land = price == 1 ? "free pass" : price == 4 ? "mine down" : "end found";
		slot.second = "y(" + to_string(field.y(cell)) + "), x(" + to_string(field.x(cell));
		return slot.second += "), land: " + land + ", cost: " + to_string(price) + '\n';
	}

	const Field& field;
	Picture picture{field};
	ChainFinder finder{field}; // The cells of the route are closed in it.
	Chain chain;
	vector<std::pair<Cell, string>> lines;
	vector<Cell> route;
	unsigned cost = 0;
	string report;
};

// ---- The program

const char USAGE[] =
		"usage: explore_territory [--debug] [--best-only] < MATRIX\n"
		"Counts the routes from (1, 1) to the 4, and shows the cheapest.\n"
		"MATRIX is UTF-8 text with \\n or \\r\\n line ends: 0 free, 9 mine, 1 wall.\n"
		"  --debug      first list every route\n"
		"  --best-only  neither count nor list\n";

// False if counting is out of reach.
bool print_count(const Field& field, bool has_route, bool debug) {
	string count = "0";
	if (has_route) {
		Chain chain = usable_ground(field);
		vector<vector<Step>> plans;
		if (!plan_rooms(field, chain, plans)) return false;
		count = count_routes(plans);
		if (debug && std::atof(count.c_str()) * field.rows * field.columns > MAX_LISTING) {
			if (count.size() > 20) count = "a " + to_string(count.size()) + "-digit number of";
			refuse("cannot list " + count + " routes: routes x cells is at most 10^8");
		}
		if (debug) Listing(field, std::move(chain)).print_routes(field.start);
	}
	if (debug) print("--------------- end debug ---------------\n\n");
	print("We found " + count + " path(s)! For view, enable debug!\n");
	return true;
}

void answer(bool debug, bool best_only) {
	const Field field = read_field();
	const vector<Cell> route = best_route(field);
	const bool refused = !best_only && !print_count(field, !route.empty(), debug);
	if (!route.empty()) print_best(field, route);
	if (route.empty() && best_only) print("No path found!\n");
	if (refused) refuse("counting the routes takes too much work or memory; --best-only skips it");
}

} // namespace

int main(int argc, char** argv) {
	static char output_buffer[1 << 16];
	std::setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
	std::setvbuf(stdin, nullptr, _IONBF, 0);
	std::set_new_handler([] { refuse("out of memory"); });
	bool debug = ALWAYS_LIST_ROUTES, best_only = false, help = false;
	for (const string& option : vector<string>(argv + 1, argv + argc)) {
		debug |= option == "--debug";
		best_only |= option == "--best-only";
		help |= option == "--help";
		if (option != "--debug" && option != "--best-only" && option != "--help")
			refuse("unknown option " + quote(option));
	}
	help ? print(USAGE) : answer(debug, best_only);
	if (std::fflush(stdout) != 0 || std::ferror(stdout)) refuse("cannot write the answer");
}
