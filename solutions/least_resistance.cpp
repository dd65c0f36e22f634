// Path of least resistance: the cheapest way across a grid whose top and bottom rows touch.
//
// Input   Rows of integers. A blank line ends a grid, and any number of grids may follow.
// Output  For each grid: "Yes" if a path gets through every column, else "No"; its total; its rows.
//         A path moves right and up, straight on or down, and its running total never passes 50.
// Idea    A lower running total is never worse, so a forward pass keeps the least one for each
//         cell. A backward pass from the best ends finds the moves that stay on a best path.
// Ties    Furthest, then cheapest, then the lowest start row, then at each step the first of: up,
//         straight on, down, round the edge.
// Cost    O(cells) time. About 2.5 bytes a cell, and 8 more if cells pass 16 bits.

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
using Row = std::uint32_t;  // Counted from 0.

const Total LIMIT = 50;
const Total MAX_MAGNITUDE = 1000000000000;
const size_t MAX_COLUMNS = 1000000;  // So a total stays within 10^18.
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

// The cells, row after row. A cell is held in two parts, low + high. Most grids need only the
// 16-bit low parts, and the high parts take no memory until a cell needs one.
struct Grid {
  size_t rows, columns;
  Array<std::int16_t> low;
  Array<Total> high;
  size_t high_count;  // The high parts from here on are zero.

  Total cell(size_t i) const { return low.items[i] + (i < high_count ? high.items[i] : 0); }

  void set(size_t i, Total value) {
    low.items[i] = static_cast<std::int16_t>(value);
    if (low.items[i] != value) set_high(i, value - low.items[i]);
  }

  void set_high(size_t i, Total value) {
    Total* parts = high.reserve(i + 1);
    std::fill(parts + high_count, parts + i, 0);
    parts[i] = value;
    high_count = i + 1;
  }
};

struct Path {
  Total total;
  size_t length;
  const Row* rows;
};

// ---- Reading: text ------------------------------------------------------------------------------

bool is_digit(char c) { return c >= '0' && c <= '9'; }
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
size_t waiting;  // Bytes after `end` that belong to the next block.
long long line = 1;

// The start of the next block, which is empty at the end of the input.
const char* next_block() {
  if (waiting > 0) std::memmove(buffer.items, end + 1, waiting);
  size_t size = waiting;
  size_t cut = 0;
  for (bool found = false; !found;) {
    if (size > MAX_WORD) refuse(line, "more than %zu bytes with no gap", MAX_WORD);
    const size_t old = size;
    char* text = buffer.reserve(old + BLOCK + 1);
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
  return buffer.items;
}

}  // namespace input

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

// ---- Reading: rows ------------------------------------------------------------------------------

const char A_CELL[] = "an integer";

bool at_minus_sign(const char* p) { return p[0] == '\xE2' && p[1] == '\x88' && p[2] == '\x92'; }

// Finds the rows among titles, comments, brackets and blank lines.
namespace reader {

const char* at;            // The next unread byte.
long long title_line = 0;  // A title that still waits for its grid.
char kind = '\0';          // Of this row's gaps: ' ', ',' or ';'.
char last_gap = ' ';
bool bracketed = false;  // This grid has opened a bracket.
bool line_used = false;  // This line is not blank.

void start() {
  at = input::next_block();
  if (std::strncmp(at, "\xEF\xBB\xBF", 3) == 0) at += 3;  // A byte-order mark.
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
        bracketed = false;  // The next grid starts afresh.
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

}  // namespace reader

// ---- Reading: grids -----------------------------------------------------------------------------

// Returns the place after the integer at `word`, or null if there is none.
inline const char* read_integer(const char* word, Total& value) {
  // Signs come at random, so arithmetic is faster than a branch that is often guessed wrong.
  Total negative = *word == '-';
  const char* p = word + negative;
  if (!is_digit(*p)) {
    negative = at_minus_sign(word);
    p = word + (negative ? 3 : *word == '+');
    if (!is_digit(*p)) return nullptr;
  }
  Total magnitude = *p++ - '0';
  while (is_digit(*p)) {
    magnitude = 10 * magnitude + (*p++ - '0');
    if (magnitude > MAX_MAGNITUDE) refuse_word(word, "a cell from -10^12 to 10^12");
  }
  value = (magnitude ^ -negative) + negative;  // -x is ~x + 1.
  return p;
}

// Makes room for cell `next` of a row that began at cell `first`. Returns where the room ends.
size_t reserve_cells(Grid& grid, size_t first, size_t next) {
  if (next == MAX_CELLS) refuse(input::line, "a grid has at most %zu cells", MAX_CELLS);
  if (next - first == MAX_COLUMNS) refuse(input::line, "a row has at most %zu cells", MAX_COLUMNS);
  grid.low.reserve(next + 1);
  return std::min({grid.low.capacity, first + MAX_COLUMNS, MAX_CELLS});
}

// Appends one row to the grid and returns its length.
size_t read_cells(Grid& grid) {
  const size_t first = grid.rows * grid.columns;
  size_t next = first;
  size_t room_end = first;
  reader::read_row([&](const char* word) -> const char* {
    Total value = 0;
    const char* after = read_integer(word, value);
    if (after == nullptr) return nullptr;
    if (next == room_end) room_end = reserve_cells(grid, first, next);
    grid.set(next++, value);
    return after;
  });
  return next - first;
}

// False if no grid is left.
bool read_grid(Grid& grid) {
  grid.rows = grid.high_count = 0;
  for (; reader::find_row(grid.rows == 0); ++grid.rows) {
    const size_t found = read_cells(grid);
    if (grid.rows == 0) grid.columns = found;
    if (found != grid.columns) {
      const bool like_header = grid.rows == 1 && grid.columns == 2 && found > 2;
      refuse(input::line, "expected %zu cells, found %zu%s", grid.columns, found,
             like_header ? "; if the row above is a size header, remove it" : "");
    }
  }
  return grid.rows > 0;
}

// ---- Solving ------------------------------------------------------------------------------------

const Total UNREACHED = INT64_MAX / 2;  // Stays above LIMIT whatever cell is added to it.

// A set of moves takes four bits, in the order of the tie rule. A word holds the sets of 16 rows.
using Word = std::uint64_t;
const Word UP = 1, STRAIGHT = 2, DOWN = 4, ROUND = 8;
const Word EACH_ROW = 0x1111111111111111;

Word moves_at(const Word* column, size_t row) { return column[row / 16] >> (row % 16 * 4) & 15; }
void add_moves(Word* column, size_t row, Word moves) {
  column[row / 16] |= moves << (row % 16 * 4);
}

// 1 if a > b, else 0. Compilers turn a comparison here into a branch, which is often guessed wrong.
Word exceeds(Total a, Total b) { return static_cast<Word>(b - a) >> 63; }

// The table has a set of moves for each cell, and a spare column at the end.
//   1. After the forward pass, column c has the moves that enter a cell with its least total.
//   2. After the backward pass, column c + 1 has the moves that leave a cell of column c along a
//      best path. So exactly the cells on best paths have a move.
class Solver {
 public:
  // The path is valid until the next call.
  Path solve(const Grid& grid) {
    height = grid.rows;
    words = (height + 15) / 16;
    table.reserve(words * (grid.columns + 1));
    const size_t length = go_forward(grid);
    if (length == 0) return {0, 0, nullptr};
    const Total total = mark_best_ends(length);
    for (size_t column = length - 1; column > 0; --column) step_back(moves_of(column));
    return {total, length, walk(length)};
  }

 private:
  Word* moves_of(size_t column) const { return table.items + column * words; }

  // Returns how many columns can be entered, and leaves the last one's totals in `least`.
  size_t go_forward(const Grid& grid) {
    // A column of totals has a spare place at each end, for a copy of the row round the edge.
    Total* before = totals.reserve(2 * (height + 2)) + 1;
    Total* after = before + height + 2;
    std::fill(before, before + height, 0);
    size_t column = 0;
    for (; column < grid.columns; ++column) {
      before[-1] = before[height - 1];
      before[height] = before[0];
      if (!enter_column(grid, column, before, after)) break;
      std::swap(before, after);
    }
    least = before;
    return column;
  }

  // Afterwards after[row] is the least total with which a path enters that row of the column.
  // False if there is none in any row. The grid is a copy so that it can stay in registers.
  bool enter_column(const Grid grid, size_t column, const Total* before, Total* after) const {
    Word* moves = moves_of(column);
    size_t row = grid.rows;
    size_t cell = row * grid.columns + column;
    Total below = before[row];
    Total level = before[row - 1];
    while (row > 0) {
      // The moves that give more than the least total, shifted in from the bottom row up. A move
      // DOWN comes from above. Starting from all ones leaves rows past the last with no move.
      Word worse = ~Word{0};
      do {
        const Total above = (before - 1)[--row];
        const Total from = std::min(std::min(below, level), above);
        worse = 16 * worse + DOWN * exceeds(above, from) + STRAIGHT * exceeds(level, from) +
                UP * exceeds(below, from);
        const Total total = from + grid.cell(cell -= grid.columns);
        after[row] = total > LIMIT ? UNREACHED : total;
        below = level;
        level = above;
      } while (row % 16 != 0);
      moves[row / 16] = ~worse;  // This also sets ROUND, which step_back ignores.
    }
    while (row < grid.rows && after[row] == UNREACHED) ++row;
    return row < grid.rows;
  }

  // Gives a move to each cell in which a best path ends, and returns the total there.
  Total mark_best_ends(size_t length) const {
    Total best = UNREACHED;
    for (size_t row = 0; row < height; ++row) best = std::min(best, least[row]);
    Word* moves = moves_of(length);
    std::fill(moves, moves + words, 0);
    for (size_t row = 0; row < height; ++row) {
      add_moves(moves, row, STRAIGHT * (least[row] == best));
    }
    return best;
  }

  // A best path enters each of its cells with that cell's least total, or a cheaper start would
  // improve it. So the moves along best paths are those of (1) that enter a cell on a best path.
  // This keeps them, and hands each to the row that it comes from.
  void step_back(Word* moves) const {
    const size_t count = words;
    const size_t last = height - 1;
    // Folding a row's four onward bits into one, and multiplying, makes a mask for that row.
    const auto kept = [=](size_t i) -> Word {
      Word onward = moves[count + i];
      onward |= onward >> 2;
      return moves[i] & ((onward | onward >> 1) & EACH_ROW) * (UP | STRAIGHT | DOWN);
    };
    Word previous = 0;
    Word current = kept(0);
    const bool round_to_top = (current & DOWN) != 0;
    for (size_t i = 0; i < count; ++i) {
      const Word next = i + 1 < count ? kept(i + 1) : 0;
      // A move UP left the row below, four bits higher, and a move DOWN left the row above.
      moves[i] = ((current << 4 | previous >> 60) & UP * EACH_ROW) |
                 (current & STRAIGHT * EACH_ROW) | ((current >> 4 | next << 60) & DOWN * EACH_ROW);
      previous = current;
      current = next;
    }
    const bool round_to_bottom = (moves_at(&previous, last % 16) & UP) != 0;
    add_moves(moves, last, ROUND * round_to_top);
    add_moves(moves, 0, ROUND * round_to_bottom);
  }

  // Starts in the lowest row that has a move, and takes the first move at every step.
  const Row* walk(size_t length) {
    Row* rows = path_rows.reserve(length);
    size_t row = 0;
    while (moves_at(moves_of(1), row) == 0) ++row;
    for (size_t column = 0; column < length; ++column) {
      rows[column] = static_cast<Row>(row);
      const Word moves = moves_at(moves_of(column + 1), row);
      const bool up = (moves & UP) != 0;
      const bool down = (moves & (UP | STRAIGHT)) == 0;
      const size_t beside = row - up + down;
      const size_t opposite = height - 1 - row;
      row = beside + (moves == ROUND) * (opposite - beside);  // A choice with no branch.
    }
    return rows;
  }

  size_t height = 0;
  size_t words = 0;  // In one column of the table.
  const Total* least = nullptr;
  Array<Word> table = {};
  Array<Total> totals = {};
  Array<Row> path_rows = {};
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

}  // namespace output

void flush_output() {
  const size_t size = static_cast<size_t>(output::end - output::block);
  output::end = output::block;
  if (std::fwrite(output::block, 1, size, stdout) != size || std::fflush(stdout) != 0) {
    std::fputs("error: cannot write the answer\n", stderr);
    std::exit(2);
  }
}

inline std::uint64_t magnitude_of(Total value) {
  return static_cast<std::uint64_t>(std::abs(value));
}

inline int width_of(Total value) {
  int width = 1 + (value < 0);
  for (std::uint64_t rest = magnitude_of(value); rest >= 10; rest /= 10) ++width;
  return width;
}

// Writes a value so that it ends just before `end`. The byte before a positive one becomes `pad`.
inline void write_before(char* end, Total value, char pad) {
  std::uint64_t rest = magnitude_of(value);
  do {
    *--end = static_cast<char>('0' + rest % 10);
    rest /= 10;
  } while (rest != 0);
  end[-1] = static_cast<char>(pad + (value < 0) * ('-' - pad));
}

void draw(const Grid& grid, const Path& path) {
  Total lowest = 0;
  Total highest = 0;
  for (size_t i = 0; i < grid.rows * grid.columns; ++i) {
    lowest = std::min(lowest, grid.cell(i));
    highest = std::max(highest, grid.cell(i));
  }
  const int width = std::max(width_of(lowest), width_of(highest));
  char* out = output::end;
  for (size_t row = 0, i = 0; row < grid.rows; ++row) {
    for (size_t column = 0; column < grid.columns; ++column, ++i) {
      out = output::make_room(out);
      std::memset(out, ' ', output::LONGEST_PIECE);
      write_before(out + 1 + width, grid.cell(i), ' ');
      if (column < path.length && path.rows[column] == row) {
        out[0] = '[';
        out[1 + width] = ']';
      }
      out += width + 2;
    }
    if (out[-1] == ' ') --out;
    *out++ = '\n';
  }
  output::end = out;
}

// Writes `before`, then the value, and returns the place after them.
inline char* append(char* out, char before, Total value) {
  out = output::make_room(out);
  *out = before;
  out += 1 + width_of(value);
  write_before(out, value, before);
  return out;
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

void answer(bool debug) {
  static Grid grid;
  static Solver solver;
  reader::start();
  bool any = false;
  for (; read_grid(grid); any = true) {
    const Path path = solver.solve(grid);
    if (debug) draw(grid, path);
    print(path, path.length == grid.columns);
  }
  if (!any) refuse(0, "expected rows of integers, found the end of the input");
}

}  // namespace

int main(int argc, char** argv) {
  std::setvbuf(stdin, nullptr, _IONBF, 0);  // Blocks go straight to input::buffer.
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
