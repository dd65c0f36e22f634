// Explore territory: count the routes through a minefield, and show the cheapest.
//
// Input   A matrix of 0 (free), 9 (mine), 1 (wall) and one 4 (destination). The start is (1, 1).
// Output  How many routes enter no cell twice, then the cheapest on the map, its cost and length.
// Idea    Shortest paths give the best route. To count, split the field at the cells that every
//         route passes, shrink corridors to edges, and sweep a frontier over each part, keeping
//         one count for each way in which pieces of a route can cross it.
// Ties    The first cheapest route that backtracking finds, trying north, south, east, west.
// Cost    The best route is O(cells). Counting is O(3^w) a junction, for a frontier of w edges.

#include <algorithm>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

// ---- Constants and types ----

const bool ALWAYS_LIST_ROUTES = false;  // Set this to get --debug on a judge.

using std::size_t;
using std::string;
using std::vector;
using Cell = std::uint32_t;
using Limb = std::uint64_t;

const size_t MAX_CELLS = 25000000;
const double MAX_LISTING = 1e8;  // Routes times cells.
const double MAX_WORK = 1.5e10;  // About one unit for each limb added.
const size_t MAX_LIMBS = 50000000;
const size_t MAX_JUNCTIONS = 2000000;
const unsigned MAX_WIDTH = 21;

const char FREE = '0', WALL = '1', DESTINATION = '4', MINE = '9';

const char USAGE[] =
    "usage: explore_territory [--debug] [--best-only] < MATRIX\n"
    "Counts the routes from y = 1, x = 1 to the destination, and shows the cheapest.\n"
    "MATRIX has one row on each line: 0 free, 9 mine, 1 wall, 4 destination.\n"
    "It must be UTF-8 text with \\n or \\r\\n line ends.\n"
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
  // Directions 0 to 3 are north, south, east and west, so direction ^ 1 turns back.
  Cell next(Cell cell, unsigned direction) const {
    const Cell offset[4] = {0 - stride(), stride(), 1, 0 - Cell{1}};
    return cell + offset[direction];
  }
};

// Ends the program with one line on standard error. Line 0 stands for no particular line.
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
  char text[84];

  Quote(const char* from, const char* to) {
    char* out = text;
    for (int i = 0; i < 20 && from < to; ++i) {
      const unsigned byte = static_cast<unsigned char>(*from++);
      out += std::snprintf(out, 5, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02X", byte);
    }
    std::snprintf(out, 4, "%s", from < to ? "..." : "");
  }
};

// ---- Reading: text ----

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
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

const size_t BLOCK = 1 << 16;
const size_t MAX_WORD = 32000000;
vector<char> buffer;
char* end;
size_t waiting;  // How many bytes after `end` belong to the next block.
long long line = 1;

// Returns the start of the next block, which is empty at the end of the input.
const char* next_block() {
  if (waiting > 0) std::memmove(buffer.data(), end + 1, waiting);
  size_t size = waiting;
  size_t cut = 0;
  for (bool found = false; !found;) {
    if (size > MAX_WORD) refuse(line, "more than %zu bytes with no gap", MAX_WORD);
    const size_t old = size;
    buffer.resize(old + BLOCK + 1);
    char* text = buffer.data();
    cut = size += std::fread(text + old, 1, BLOCK, stdin);
    if (std::ferror(stdin)) refuse(0, "cannot read the input");
    if (std::feof(stdin)) break;
    while (cut > old && !ends_word(text[cut - 1]) && text[cut - 1] != '\xA0') --cut;
    found = cut > old;
  }
  waiting = size - cut;
  end = buffer.data() + cut;
  std::memmove(end + 1, end, waiting);
  *end = '\0';
  return buffer.data();
}

}  // namespace input

bool at_line_end(const char* p) {
  return p[0] == '\n' || (p[0] == '\r' && p[1] == '\n') || p == input::end;
}
bool at_row_end(const char* p) { return at_line_end(p) || is_closer(*p) || at_comment(p); }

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
  char start[24] = {};  // For the message, since the block may be gone by then.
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

// ---- Reading: rows ----

const char A_CELL[] = "0, 1, 4 or 9";

// Finds the rows among titles, comments, brackets and blank lines.
class RowReader {
 public:
  RowReader() {
    if (std::strncmp(p, "\xEF\xBB\xBF", 3) == 0) p += 3;  // A byte-order mark.
  }

  // Moves to the first cell of a row. False at the end of the input.
  bool find_row(bool first) {
    bool after_separator = false;
    for (p = skip_blanks(p); p != input::end; p = skip_blanks(p)) {
      if (at_line_end(p)) {
        p += *p == '\r' ? 2 : 1;
        ++input::line;
        line_used = after_separator = false;
      } else if (is_separator(*p)) {
        after_separator = true;
        ++p;
      } else if (!skip_decoration(first && !line_used && !after_separator)) {
        if (after_separator) refuse(input::line, "empty cell at the start of a row");
        title_line = 0;
        return line_used = true;
      }
    }
    if (title_line != 0) refuse(title_line, "expected rows of integers after this title");
    return false;
  }

  // read_cell(q) takes the cell at q and returns the place after it, or null if no cell is there.
  template <class ReadCell>
  void read_row(ReadCell read_cell) {
    kind = '\0';
    for (bool more = true; more;) {
      // Read on while each gap is like the last one. Only what breaks that run is examined.
      const char usual = last_gap;
      const char *cell = nullptr, *gap = nullptr;
      for (const char* next = p; const char* after = read_cell(next);) {
        cell = next;
        gap = after;
        if (*gap != usual) break;
        for (next = gap + 1; *next == ' ';) ++next;
      }
      if (cell == nullptr) refuse_word(p, A_CELL);
      if (cell != p) kind = usual;
      more = skip_gap(cell, gap);
    }
    if (bracketed && !is_closer(*p)) refuse(input::line, "expected a bracket to close the row");
  }

 private:
  // Moves past the gap after a cell. False if the row ends there.
  bool skip_gap(const char* cell, const char* gap) {
    if (!ends_word(*gap) && !at_no_break_space(gap) && !at_row_end(gap)) refuse_word(cell, A_CELL);
    p = skip_blanks(gap);
    const char found = is_separator(*p) ? *p : ' ';
    if (found != ' ') p = skip_blanks(p + 1);
    if (at_row_end(p)) return false;
    if (is_separator(*p)) refuse(input::line, "empty cell between two separators");
    if (kind != '\0' && kind != found) {
      refuse(input::line, "mixed separators: use one kind, and put each row on its own line");
    }
    kind = last_gap = found;
    return true;
  }

  // Moves past a bracket, a comment or a title, if one comes next.
  bool skip_decoration(bool title_allowed) {
    if (is_opener(*p)) {
      bracketed = true;
      ++p;
    } else if (is_closer(*p)) {
      p = skip_blanks(p + 1);
      if (is_separator(*p)) p = skip_blanks(p + 1);
      if (!bracketed && !at_row_end(p)) refuse_word(p, "a new line after an unopened bracket");
    } else if (at_comment(p)) {
      p = skip_prose(p);
    } else if (title_allowed && (is_letter(*p) || (*p & 0x80) != 0)) {
      title_line = input::line;
      p = skip_prose(p);
    } else {
      return false;
    }
    return line_used = true;
  }

  const char* p = input::next_block();
  long long title_line = 0;  // A title that still waits for its grid.
  char kind = '\0';          // Of this row's gaps: ' ', ',' or ';'.
  char last_gap = ' ';
  bool bracketed = false;  // This grid has opened a bracket.
  bool line_used = false;  // This line is not blank.
};

// ---- Reading: the matrix ----

struct Row {
  long long line = 0;
  string digits;     // All its words, run together.
  string long_word;  // The first word of several digits.
  size_t words = 0, first_length = 0;
};

// False at the end of the input.
bool read_row(RowReader& reader, Row& row, size_t cells_above) {
  if (!reader.find_row(row.line == 0)) return false;
  row.line = input::line;
  row.digits.clear();
  row.long_word.clear();
  row.words = 0;
  reader.read_row([&](const char* word) -> const char* {
    const char* p = word;
    while (is_digit(*p)) row.digits += *p++;
    if (p == word) return nullptr;
    if (p > word + 1 && row.long_word.empty()) row.long_word = Quote(word, p).text;
    if (++row.words == 1) row.first_length = row.digits.size();
    if (cells_above + row.digits.size() > MAX_CELLS) {
      refuse(row.line, "a grid has at most %zu cells", MAX_CELLS);
    }
    return p;
  });
  return true;
}

void add_row(Field& field, const Row& row) {
  const size_t found = row.digits.size();
  if (row.words > 1 && row.words < found) {
    refuse(row.line, "expected %s%s, found '%s'", A_CELL,
           field.rows == 0 && row.words == 2 ? ", or a size header that fits the next row" : "",
           row.long_word.c_str());
  }
  if (field.rows++ == 0) {
    field.columns = static_cast<Cell>(found);
    field.ground.assign(found + 1, WALL);
  }
  if (found != field.columns)
    refuse(row.line, "expected %u cells, found %zu", field.columns, found);
  for (const char& c : row.digits) {
    if (1 << (c - '0') & (1 << 0 | 1 << 1 | 1 << 9)) continue;
    if (c != DESTINATION) refuse(row.line, "expected %s, found '%c'", A_CELL, c);
    if (field.destination != 0) refuse(row.line, "a second destination (4)");
    field.destination = field.rows * field.stride() + static_cast<Cell>(&c - row.digits.data());
  }
  (field.ground += row.digits) += WALL;
}

Field read_field() {
  RowReader reader;
  Field field;
  Row row;
  if (!read_row(reader, row, 0)) refuse(0, "expected a matrix, found the end of the input");
  const Row first = row;
  bool more = read_row(reader, row, 0);
  const auto width = std::strtoull(first.digits.c_str() + first.first_length, nullptr, 10);
  const bool has_header = more && first.words == 2 && width == row.digits.size();
  const auto height =
      std::strtoull(first.digits.substr(0, first.first_length).c_str(), nullptr, 10);
  if (!has_header) add_row(field, first);
  const size_t most_rows = MAX_CELLS / row.digits.size();
  if ((has_header ? height : 1u + more) > most_rows) {
    refuse(has_header ? first.line : row.line, "a grid has at most %zu cells", MAX_CELLS);
  }
  for (; more; more = read_row(reader, row, field.rows * field.columns)) {
    add_row(field, row);
    if (field.rows == 2 && row.digits.size() > 1 && row.digits[1] == WALL) {
      refuse(row.line, "the start (y = 1, x = 1) is an obstacle");
    }
  }
  if (has_header && height != field.rows) {
    refuse(first.line, "the size header promises %llu rows, found %u", height, field.rows);
  }
  if (field.rows < 2 || field.columns < 2) refuse(0, "the start (y = 1, x = 1) is off the matrix");
  if (field.destination == 0) refuse(0, "the matrix has no destination (4)");
  field.ground.append(field.stride(), WALL);
  field.start = 2 * field.stride() + 1;
  return field;
}

// ---- The best route ----

// Each cell's least cost to the destination, plus 1; 0 where that is not known. This is Dijkstra's
// method with a bucket for each cost. A cell costs at most 4, so a ring of 8 buckets is enough.
vector<unsigned> costs_to_go(const Field& field) {
  vector<unsigned> to_go(field.ground.size());
  vector<Cell> buckets[8];
  to_go[field.destination] = 1;
  buckets[1].push_back(field.destination);
  for (unsigned cost = 1, highest = 1; cost <= highest && !to_go[field.start]; ++cost) {
    for (const Cell cell : buckets[cost % 8]) {
      for (unsigned direction = 0; direction < 4; ++direction) {
        const Cell next = field.next(cell, direction);
        if (field.ground[next] == WALL || to_go[next]) continue;
        to_go[next] = cost + field.cost(next);  // The first offer is the cheapest.
        highest = std::max(highest, to_go[next]);
        buckets[to_go[next] % 8].push_back(next);
      }
    }
    buckets[cost % 8].clear();
  }
  return to_go;
}

// Always takes the first move that stays cheapest. Empty if there is no route.
vector<Cell> best_route(const Field& field) {
  const vector<unsigned> to_go = costs_to_go(field);
  if (!to_go[field.start]) return {};
  vector<Cell> route = {field.start};
  for (Cell cell = field.start; cell != field.destination; route.push_back(cell)) {
    unsigned direction = 0;
    while (to_go[field.next(cell, direction)] != to_go[cell] - field.cost(cell)) ++direction;
    cell = field.next(cell, direction);
  }
  return route;
}

// ---- Rooms: the ground that a route can use ----

// A room is a piece of ground that no single cell cuts in two (a biconnected component). Every
// route runs through the same chain of rooms, and leaves each by the cell that enters the next.
struct Chain {
  struct Room {
    Cell end, exit;  // Its other cells run from the previous room's end to `end`.
  };
  vector<Cell> cells;
  vector<Room> rooms;
};

// Tarjan's depth-first search, with a stack of its own.
class ChainFinder {
 public:
  explicit ChainFinder(const Field& map) : field(map), time(map.ground.size()) {
    for (Cell cell = 0; cell < time.size(); ++cell) set_closed(cell, field.ground[cell] == WALL);
    stack.reserve(field.rows * field.columns);
  }

  void set_closed(Cell cell, bool closed) { time[cell] = closed ? UINT32_MAX : 0; }

  // The chain from `start` to the destination, which must be reachable.
  void find(Cell start, Chain& chain) {
    chain.cells.clear();
    chain.rooms.clear();
    pending.clear();
    const unsigned began = clock;  // Cells with an earlier time count as unvisited.
    for (visit(field.destination); !stack.empty();) {
      Visit& top = stack.back();
      if (top.direction == 4) {
        leave(start, chain);
        continue;
      }
      const Cell next = field.next(top.cell, top.direction++);
      if (time[next] <= began) {
        visit(next);
      } else {
        top.low = std::min(top.low, time[next]);
      }
    }
  }

 private:
  struct Visit {
    Cell cell;
    unsigned direction, low;  // low: the earliest time next to this cell or its descendants.
  };

  void visit(Cell cell) {
    time[cell] = ++clock;
    stack.push_back({cell, 0, clock});
    pending.push_back(cell);
  }

  void leave(Cell start, Chain& chain) {
    const Visit child = stack.back();
    stack.pop_back();
    if (stack.empty()) return;
    Visit& parent = stack.back();
    parent.low = std::min(parent.low, child.low);
    if (child.low < time[parent.cell]) return;
    // The parent is the only way out, so the cells pending since the child are a room. It is on
    // the chain if the start lies behind it.
    const bool on_chain = time[start] >= time[child.cell];
    for (Cell cell = 0; cell != child.cell; pending.pop_back()) {
      cell = pending.back();
      if (on_chain) chain.cells.push_back(cell);
    }
    if (on_chain) chain.rooms.push_back({static_cast<Cell>(chain.cells.size()), parent.cell});
  }

  const Field& field;
  vector<unsigned> time;
  unsigned clock = 0;
  vector<Visit> stack;
  vector<Cell> pending;
};

// ---- Counting: a room as a graph ----

void refuse_count_if(bool too_hard) {
  if (too_hard) refuse(0, "counting the routes takes too much work or memory; try --best-only");
}

double work_left = MAX_WORK;
void spend(size_t work) { refuse_count_if((work_left -= static_cast<double>(work)) < 0); }

const unsigned NONE = UINT32_MAX;
const unsigned ANTICLOCKWISE[4] = {3, 1, 2, 0};  // West, south, east, north.
const unsigned SIDE_OF[4] = {3, 1, 2, 0};        // The inverse, which happens to be the same.

// Junctions joined by corridors. Junction j has ports 4j to 4j + 3, anticlockwise from west.
// Junctions 0 and 1 are the terminals, where routes enter and leave the room.
struct Graph {
  vector<Cell> cells;
  vector<unsigned> far_port;  // Where a port's corridor leads, or NONE.
  vector<unsigned> degree;
  unsigned first_port[4];  // For each sweep, a port that faces the outside where it begins.
};

// A cell's turn in four sweeps: by rows, by columns, and each of those backwards.
double turn_in_sweep(const Field& field, Cell cell, unsigned sweep) {
  const double turn = sweep % 2 ? field.x(cell) * (field.rows + 1) + field.y(cell) : cell;
  return sweep < 2 ? turn : -turn;
}

// `label` is scratch space for the whole field, all NONE before and after.
Graph make_graph(const Field& field, const vector<Cell>& room, Cell entry,
                 vector<unsigned>& label) {
  const unsigned CORRIDOR = NONE - 1;
  Graph graph;
  const auto junction_at = [&](Cell cell) -> unsigned {
    if (label[cell] == CORRIDOR) {
      label[cell] = static_cast<unsigned>(graph.cells.size());
      graph.cells.push_back(cell);
      refuse_count_if(graph.cells.size() > MAX_JUNCTIONS);
    }
    return label[cell];
  };
  const auto open = [&](Cell cell, unsigned way) { return label[field.next(cell, way)] != NONE; };
  for (const Cell cell : room) label[cell] = CORRIDOR;
  junction_at(entry);
  junction_at(room.back());
  for (const Cell cell : room) {
    if (open(cell, 0) + open(cell, 1) + open(cell, 2) + open(cell, 3) > 2) junction_at(cell);
  }
  for (unsigned sweep = 0; sweep < 4; ++sweep) {
    const Cell first = *std::min_element(room.begin(), room.end(), [&](Cell a, Cell b) {
      return turn_in_sweep(field, a, sweep) < turn_in_sweep(field, b, sweep);
    });
    graph.first_port[sweep] = 4 * junction_at(first) + (sweep < 2 ? 0 : 2);
  }
  graph.degree.resize(graph.cells.size());
  graph.far_port.assign(4 * graph.cells.size(), NONE);
  for (unsigned port = 0; port < graph.far_port.size(); ++port) {
    Cell cell = graph.cells[port / 4];
    unsigned way = ANTICLOCKWISE[port % 4];
    if (!open(cell, way)) continue;
    for (cell = field.next(cell, way); label[cell] == CORRIDOR; cell = field.next(cell, way)) {
      const unsigned back = way ^ 1;
      for (way = 0; way == back || !open(cell, way);) ++way;
    }
    graph.far_port[port] = 4 * label[cell] + SIDE_OF[way ^ 1];
    ++graph.degree[port / 4];
  }
  for (const Cell cell : room) label[cell] = NONE;
  return graph;
}

// ---- Counting: the order of the junctions ----

// The frontier is the row of edges that lead from swept junctions to the others. A step sweeps one
// junction: its `in` edges, which stand side by side from `place` on, give way to its `out` edges.
struct Step {
  unsigned junction, place, in, out, width;  // width: of the frontier before the step.
};

struct Plan {
  vector<Step> steps;
  unsigned first_port = 0;
  double work = 1e40;  // An estimate. Any plan that is worth improving costs less than this.
};

// The first step that does not widen the frontier, or else the one with the earliest turn. A
// junction must wait until its edges stand side by side; as the graph is planar, some always do.
Step choose_step(const Graph& graph, const vector<unsigned>& frontier,
                 const vector<unsigned>& arrived, const vector<double>& turn) {
  const unsigned width = static_cast<unsigned>(frontier.size());
  Step best = {NONE, 0, 0, 0, width};
  for (unsigned place = 0, in; place < width; place += in) {
    const unsigned junction = frontier[place] / 4;
    for (in = 1; place + in < width && frontier[place + in] / 4 == junction;) ++in;
    if (in != arrived[junction]) continue;
    const Step step = {junction, place, in, graph.degree[junction] - in, width};
    if (step.out <= in) return step;
    if (best.junction == NONE || turn[junction] < turn[best.junction]) best = step;
  }
  return best;
}

// Sweeps the graph roughly by `turn`, and replaces `best` if that is no more work.
void try_plan(const Graph& graph, const vector<double>& turn, unsigned port, Plan& best) {
  Plan plan = {};
  plan.first_port = port;
  plan.work = 0;
  vector<unsigned> frontier;                     // Each edge as the port that it leads to.
  vector<unsigned> arrived(graph.cells.size());  // Frontier edges at a junction; NONE once swept.
  double states = 0.05, limbs = 1;
  for (Step step = {port / 4, 0, 0, graph.degree[port / 4], 0};;) {
    plan.steps.push_back(step);
    arrived[step.junction] = NONE;
    auto at =
        frontier.erase(frontier.begin() + step.place, frontier.begin() + step.place + step.in);
    for (unsigned side = port; side < port + 4; ++side) {
      const unsigned far = graph.far_port[4 * step.junction + side % 4];
      if (far == NONE || arrived[far / 4] == NONE) continue;
      ++arrived[far / 4];
      at = frontier.insert(at, far) + 1;
    }
    // An edge nearly triples the states, a terminal doubles them, and a loop adds most of a bit.
    for (unsigned i = 0; i < step.out; ++i) states *= 2.8;
    for (unsigned i = 0; i < step.in; ++i) states /= 2.8;
    if (step.junction < 2) states *= 2;
    if (step.in > 1) limbs += 0.014 * (step.in - 1);
    plan.work += (states + 2) * limbs;
    if (plan.work > best.work) return;
    if (frontier.empty()) break;
    step = choose_step(graph, frontier, arrived, turn);
    port = frontier[step.place];
  }
  best = std::move(plan);
}

// Takes the best straight sweep, then moves random stretches of it while that is worth the time.
Plan make_plan(const Field& field, const Graph& graph) {
  const size_t size = graph.cells.size();
  const size_t work_of_try = 200 * size;
  vector<double> turn(size);
  Plan best;
  std::uint64_t seed = 1;
  const auto random = [&](size_t bound) -> size_t {
    seed = seed * 6364136223846793005u + 1;
    return static_cast<size_t>((seed >> 33) % bound);
  };
  for (unsigned tries = 0;; ++tries) {
    const double spent = tries * static_cast<double>(work_of_try);
    if (spent > best.work / 2 || (tries >= 4 && (spent > 1e9 || best.steps.empty()))) break;
    spend(work_of_try);
    if (tries < 4) {
      for (size_t j = 0; j < size; ++j) turn[j] = turn_in_sweep(field, graph.cells[j], tries);
    } else {
      const size_t from = random(size), to = from + 1 + random(1 + random(size / 2));
      const double shift = (static_cast<double>(random(2 * size)) - static_cast<double>(size)) /
                           static_cast<double>(1 + random(4));
      for (size_t i = 0; i < size; ++i) {
        turn[best.steps[i].junction] = static_cast<double>(i) + (from <= i && i < to ? shift : 0);
      }
    }
    try_plan(graph, turn, tries < 4 ? graph.first_port[tries] : best.first_port, best);
  }
  //DBG
  refuse_count_if(best.work > work_left);
  for (const Step& step : best.steps) refuse_count_if(step.width > MAX_WIDTH);
  return best;
}

// ---- Counting: patterns and their counts ----

// Behind the frontier a route lies in pieces. A state is a mask of the frontier edges that they
// use, and a pattern that tells how those ends belong together. Pieces cannot cross, so the two
// ends of one are matching brackets; '|' ends a piece that comes from a terminal. For example,
// mask 1011011 with pattern "|(())" has one piece from a terminal and two nested ones.
enum Change { OPEN, JOIN, BEGIN, FINISH };

size_t partner(const string& pattern, size_t end) {
  const bool rightwards = pattern[end] == '(';
  for (int depth = 0;; rightwards ? ++end : --end) {
    depth += (pattern[end] == '(') - (pattern[end] == ')');
    if (depth == 0) return end;  // A '|' is its own partner.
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
  pattern[std::min(a, b)] = from_terminal ? '|' : '(';
  pattern[std::max(a, b)] = from_terminal ? '|' : ')';
  pattern.erase(end, 2);
  return true;
}

// A change does the same to a pattern whatever the mask, so it is worked out once, as a table.
struct Table {
  struct Move {
    unsigned from, to;
  };
  vector<Move> moves;
  unsigned sources = 0, targets = 0;  // How many patterns it covers on each side.
};

// Numbers the patterns of each length in the order in which they turn up.
class Patterns {
 public:
  Patterns() { number_of(""); }

  const Table& table(Change change, size_t ends, size_t end, size_t sources) {
    const size_t index = (ends * (ends + 1) / 2 + end) * 4 + change;
    if (index >= tables.size()) tables.resize(index + 1);
    Table& table = tables[index];
    for (; table.sources < sources; ++table.sources) {
      spend(300);
      string pattern = known[ends][table.sources];
      if (!apply_change(change, end, pattern)) continue;
      table.moves.push_back({table.sources, number_of(pattern)});
      table.targets = std::max(table.targets, table.moves.back().to + 1);
    }
    return table;
  }

  size_t size() const { return numbers.size(); }

 private:
  unsigned number_of(const string& pattern) {
    vector<string>& list = known[pattern.size()];
    unsigned& number = numbers[pattern];  // Counted from 1, so that 0 marks a new pattern.
    if (number == 0) {
      list.push_back(pattern);
      number = static_cast<unsigned>(list.size());
    }
    return number - 1;
  }

  vector<string> known[MAX_WIDTH + 1];
  std::unordered_map<string, unsigned> numbers;
  vector<Table> tables;
};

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
    Limb* to = limbs.data();
    const Limb* from = other.limbs.data();
    const size_t sources = other.size, n = width;
    for (const Table::Move move : table.moves) {
      if (move.from >= sources) break;
      seen |= add_limbs(to + move.to * n, from + move.from * n, n);
    }
    settle(seen, other);
  }

  // Returns all the sums, ORed together.
  static Limb add_limbs(Limb* to, const Limb* from, size_t n) {
    Limb seen = 0;
    for (size_t i = 0; i < n; ++i) seen |= to[i] += from[i];
    return seen;
  }

  void align(Counts& other, size_t least_size) {
    if (other.width < width) other.reshape(other.size, width);
    if (size < least_size || width < other.width) reshape(std::max(size, least_size), other.width);
  }

  void reshape(size_t new_size, size_t new_width) {
    vector<Limb> wider(new_size * new_width);
    for (size_t i = 0; i < size; ++i) {
      for (size_t j = 0; j < width; ++j) wider[i * new_width + j] = limbs[i * width + j];
    }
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
    for (Limb* count = limbs.data(); count < limbs.data() + limbs.size(); count += width) {
      for (size_t j = width - 1; j > 0; --j) {
        const Limb excess = count[j - 1] / BASE;
        count[j] += excess;
        count[j - 1] -= excess * BASE;
      }
    }
  }
};

// ---- Counting: the sweep ----

using Layer = vector<Counts>;  // Indexed by mask.

size_t ones(size_t mask) {
  mask -= mask >> 1 & 0x55555555;
  mask = (mask & 0x33333333) + (mask >> 2 & 0x33333333);
  return ((mask + (mask >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24 & 0xFF;
}

class Sweeper {
 public:
  // The number of routes between the terminals.
  Counts count(const vector<Step>& steps) {
    if (patterns.size() > 100) patterns = Patterns();  // Small rooms can share their tables.
    Layer layer(1);
    layer[0].reshape(1, 1);
    held = layer[0].limbs[0] = 1;
    for (const Step* step = steps.data(); step != steps.data() + steps.size();) {
      step = run(step, steps.data() + steps.size(), layer);
    }
    return layer[0];
  }

 private:
  // Neighbouring steps touch only a window of the frontier, and masks that differ outside it never
  // meet. So each group of masks takes the whole run of steps while it is in the processor's cache.
  // Returns the end of the run.
  const Step* run(const Step* first, const Step* end, Layer& layer) {
    const unsigned WINDOW = 9;
    unsigned left = MAX_WIDTH, right = MAX_WIDTH, widest = 0;  // Edges outside the window.
    const Step* last = first;
    for (; last != end; ++last) {
      const unsigned new_left = std::min(left, last->place);
      const unsigned new_right = std::min(right, last->width - last->place - last->in);
      widest = std::max({widest, last->width, last->width - last->in + last->out});
      if (widest - new_left - new_right > WINDOW) break;
      left = new_left;
      right = new_right;
    }
    const unsigned before = first->width - left - right;
    const unsigned after = (last == end ? 0 : last->width) - left - right;
    Layer next(size_t{1} << (left + after + right));
    for (size_t high = 0; high < size_t{1} << right; ++high) {
      for (size_t low = 0; low < size_t{1} << left; ++low) {
        window.resize(std::max(window.size(), size_t{1} << before));
        for (size_t mask = 0; mask < size_t{1} << before; ++mask) {
          std::swap(window[mask], layer[(high << before | mask) << left | low]);
          held -= window[mask].limbs.size();
        }
        for (const Step* step = first; step != last; ++step) {
          take(*step, step->place - left, step->width - left - right, ones(low), ones(high));
        }
        for (size_t mask = 0; mask < size_t{1} << after; ++mask) {
          held += window[mask].limbs.size();
          std::swap(window[mask], next[(high << after | mask) << left | low]);
        }
        refuse_count_if(held > MAX_LIMBS);
      }
    }
    layer.swap(next);
    return last;
  }

  // Takes one step within a window of `width` edges, beside which lie more ends of pieces.
  void take(const Step& step, unsigned place, unsigned width, size_t ends_left, size_t ends_right) {
    spare.resize(std::max(spare.size(), size_t{1} << (width - step.in + step.out)));
    spend(size_t{10} << width);
    for (size_t high = 0; high < size_t{1} << (width - place - step.in); ++high) {
      for (size_t low = 0; low < size_t{1} << place; ++low) {
        const size_t end = ends_left + ones(low);
        pass(step, &window[high << (place + step.in) | low],
             &spare[high << (place + step.out) | low], place, end, end + ones(high) + ends_right);
      }
    }
    window.swap(spare);
  }

  // Moves the counts of masks that agree away from the junction. They have `ends` other ends, and
  // `end` of them to its left. A route uses one edge of a terminal, and none or two elsewhere.
  void pass(const Step& step, Counts* from, Counts* to, unsigned place, size_t end, size_t ends) {
    const auto edge = [&](unsigned i) { return size_t{1} << (place + i); };
    const auto change = [&](Change how, size_t used, Counts& source, Counts& target) {
      if (source.size) target.add(source, patterns.table(how, ends + used, end, source.size));
    };
    Counts& none_in = from[0];
    Counts one_in;
    for (unsigned i = 0; i < step.in; ++i) one_in.absorb(from[edge(i)]);
    if (step.junction < 2) {
      for (unsigned i = 0; i < step.out; ++i) change(BEGIN, 0, none_in, to[edge(i)]);
      change(FINISH, 1, one_in, to[0]);
    } else {
      for (unsigned i = 1; i < step.out; ++i) {
        if (one_in.size) to[edge(i)] = one_in;
        for (unsigned j = 0; j < i; ++j) change(OPEN, 0, none_in, to[edge(i) | edge(j)]);
      }
      if (step.out > 0) to[edge(0)].absorb(one_in);
      to[0].absorb(none_in);
      for (unsigned i = 1; i < step.in; ++i) {
        for (unsigned j = 0; j < i; ++j) change(JOIN, 2, from[edge(i) | edge(j)], to[0]);
      }
    }
    for (size_t used = 0; used < size_t{1} << step.in; ++used) {
      if (from[used << place].size) from[used << place] = Counts();
    }
  }

  Patterns patterns;
  Layer window, spare;  // Both are empty between groups.
  size_t held = 0;      // Limbs outside the window.
};

// ---- Counting: the product of the rooms ----

using Number = vector<Limb>;  // Base 10^8, lowest first, so that a product of two fits a limb.
const Limb NUMBER_BASE = 100000000;

void normalise(Number& number) {
  Limb carry = 0;
  for (Limb& limb : number) {
    carry += limb;
    limb = carry % NUMBER_BASE;
    carry /= NUMBER_BASE;
  }
  while (number.back() == 0) number.pop_back();
}

Number to_number(const Counts& counts) {
  Number number(2 * counts.width + 1);
  for (size_t i = 0; i < counts.width; ++i) number[2 * i] = counts.limbs[i];
  normalise(number);
  return number;
}

Number multiply(const Number& a, const Number& b) {
  const size_t size = a.size() + b.size();
  Number product(size);
  for (size_t i = 0; i < a.size(); ++i) {
    spend(b.size());
    for (size_t j = 0; j < b.size(); ++j) product[i + j] += a[i] * b[j];
    if (i % 1024 == 1023) normalise(product), product.resize(size);
  }
  normalise(product);
  return product;
}

// The number of routes, in decimal. There must be at least one.
string count_routes(const Field& field, const Chain& chain) {
  vector<unsigned> label(field.ground.size(), NONE);
  Sweeper sweeper;
  vector<Number> factors = {Number(1, 1)};
  const auto merge = [&] {
    factors[factors.size() - 2] = multiply(factors[factors.size() - 2], factors.back());
    factors.pop_back();
  };
  Chain::Room before = {0, field.start};
  for (const Chain::Room& room : chain.rooms) {
    if (room.end - before.end > 1) {
      vector<Cell> cells(chain.cells.begin() + before.end, chain.cells.begin() + room.end);
      cells.push_back(room.exit);
      const Graph graph = make_graph(field, cells, before.exit, label);
      factors.push_back(to_number(sweeper.count(make_plan(field, graph).steps)));
      // Multiplying numbers of like length keeps the total work low.
      while (factors.size() > 1 && factors.back().size() >= factors[factors.size() - 2].size()) {
        merge();
      }
    }
    before = room;
  }
  while (factors.size() > 1) merge();
  string text = std::to_string(factors[0].back());
  for (size_t i = factors[0].size() - 1; i-- > 0;) {
    text += std::to_string(NUMBER_BASE + factors[0][i]).substr(1);
  }
  return text;
}

// ---- Printing ----

void print(const string& text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    refuse(0, "cannot write the answer");
  }
}

// The map as it is printed, on which a route can be marked.
struct Picture {
  const Field& field;
  string text;

  explicit Picture(const Field& map) : field(map), text(2 * map.rows * map.columns, ' ') {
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

// Prints every route by backtracking. It only makes moves from which the destination can still be
// reached, so every call prints a route, and its search costs no more than that route's map.
class Lister {
 public:
  Lister(const Field& map, const Chain& usable) : field(map), finder(map), picture(map) {
    for (Cell cell = 0; cell < field.ground.size(); ++cell) finder.set_closed(cell, true);
    for (const Cell cell : usable.cells) finder.set_closed(cell, false);
    finder.set_closed(field.destination, false);
  }

  void list_from(Cell cell) {
    const size_t length = route.size(), text_length = steps.size();
    const unsigned choices = advance(cell);
    for (unsigned direction = 0; direction < 4; ++direction) {
      if (choices >> direction & 1) list_from(field.next(route.back(), direction));
    }
    if (choices == 0) print_route();
    for (; route.size() > length; route.pop_back()) {
      finder.set_closed(route.back(), false);
      picture.mark(route.back(), false);
      cost -= field.cost(route.back());
    }
    steps.resize(text_length);
  }

 private:
  // Enters a cell and makes all forced moves. Returns a bit for each move that is then possible.
  unsigned advance(Cell cell) {
    finder.find(cell, chain);
    enter(cell);
    Cell passed = 0;
    for (const Chain::Room& room : chain.rooms) {
      if (room.end > ++passed) return moves_into(room, passed - 1);
      enter(room.exit);  // A room of two cells is a single move.
    }
    return 0;
  }

  unsigned moves_into(const Chain::Room& room, Cell begin) const {
    unsigned moves = 0;
    const Cell* cells = chain.cells.data();
    for (unsigned direction = 0; direction < 4; ++direction) {
      const Cell next = field.next(route.back(), direction);
      if (next == room.exit || std::count(cells + begin, cells + room.end, next)) {
        moves |= 1u << direction;
      }
    }
    return moves;
  }

  static void append(string& text, const char* words, size_t number) {
    (text += words) += std::to_string(number);
  }

  void enter(Cell cell) {
    route.push_back(cell);
    finder.set_closed(cell, true);
    picture.mark(cell, true);
    cost += field.cost(cell);
    append(steps, "y(", field.y(cell));
    append(steps, "), x(", field.x(cell));
    steps += field.ground[cell] == FREE   ? "), land: free pass, cost: 1\n"
             : field.ground[cell] == MINE ? "), land: mine down, cost: 4\n"
                                          : "), land: end found, cost: 0\n";
  }

  void print_route() {
    (report = "Path found!\n") += picture.text;
    append(report, "\nCost path: ", cost);
    append(report, " Traveled path: ", route.size());
    print(((report += "Km\n") += steps) += '\n');
  }

  const Field& field;
  ChainFinder finder;
  Chain chain;
  Picture picture;
  vector<Cell> route;
  unsigned cost = 0;
  string steps, report;
};

// ---- The program ----

void answer(bool debug, bool best_only) {
  const Field field = read_field();
  const vector<Cell> route = best_route(field);
  if (!best_only) {
    Chain chain;
    if (!route.empty()) ChainFinder(field).find(field.start, chain);
    const string count = route.empty() ? "0" : count_routes(field, chain);
    if (debug && std::atof(count.c_str()) * field.rows * field.columns > MAX_LISTING) {
      refuse(0, "%s routes are too many to list: routes x cells is at most 10^8", count.c_str());
    }
    if (debug && !route.empty()) Lister(field, chain).list_from(field.start);
    if (debug) print("--------------- end debug ---------------\n\n");
    print("We found " + count + " path(s)! For view, enable debug!\n");
  }
  if (!route.empty()) print_best(field, route);
  if (route.empty() && best_only) print("No path found!\n");
}

}  // namespace

int main(int argc, char** argv) {
  static char output_buffer[1 << 16];
  std::setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
  std::set_new_handler([] { refuse(0, "out of memory"); });
  bool debug = ALWAYS_LIST_ROUTES, best_only = false, help = false;
  for (const string& option : vector<string>(argv + 1, argv + argc)) {
    if (option == "--debug") {
      debug = true;
    } else if (option == "--best-only") {
      best_only = true;
    } else if (option == "--help") {
      help = true;
    } else {
      refuse(0, "unknown option '%s'; try --help", Quote(&option[0], &option[option.size()]).text);
    }
  }
  help ? print(USAGE) : answer(debug, best_only);
  if (std::fflush(stdout) != 0 || std::ferror(stdout)) refuse(0, "cannot write the answer");
}
