// Path of least resistance: the cheapest way across a grid whose top and bottom rows touch.
//
// Input   Rows of integers. A blank line ends a grid, and any number of grids may follow.
// Output  For each grid: "Yes" if a path gets through every column, else "No"; its total; its rows.
//         A path moves right and up, straight on or down, and its running total never passes 50.
// Idea    A lower running total is never worse, so a forward pass keeps the least one for each
//         cell. A backward pass from the best ends finds the moves that stay on a best path.
// Ties    Furthest, then cheapest, then the lowest start row, then at each step the first of: up,
//         straight on, down, round the edge.
// Cost    O(cells) time. Three bytes a cell, and eight more for cells beyond 16 bits.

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

// Ends the program with one line on standard error. Line 0 stands for no particular line.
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

// An array that grows and is kept from grid to grid. Touching fresh memory costs more here than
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
    const bool fits = value >= INT16_MIN && value <= INT16_MAX;
    low.reserve(i + 1)[i] = static_cast<std::int16_t>(fits ? value : 0);
    if (!fits) set_high(i, value);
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
Array<char> buffer;
char* end;
size_t waiting;  // How many bytes after `end` belong to the next block.
long long line = 1;

// Returns the start of the next block, which is empty at the end of the input.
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

// ---- Reading: rows ------------------------------------------------------------------------------

bool at_minus_sign(const char* p) { return p[0] == '\xE2' && p[1] == '\x88' && p[2] == '\x92'; }

// Finds the rows among titles, comments, brackets and blank lines.
class RowReader {
 public:
  RowReader() {
    if (std::strncmp(p, "\xEF\xBB\xBF", 3) == 0) p += 3;  // A byte-order mark.
  }

  // Moves to the first cell of a row. False if the input ends first, or a blank line ends the grid.
  bool find_row(bool first) {
    bool after_separator = false;
    for (p = skip_blanks(p); p != input::end; p = skip_blanks(p)) {
      if (at_line_end(p)) {
        p += *p == '\r' ? 2 : 1;
        ++input::line;
        if (!line_used && !first) return bracketed = false;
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

  // read_cell(q) takes the cell at q and returns the place after it.
  template <class ReadCell>
  void read_row(ReadCell read_cell) {
    char kind = '0';  // This row's gaps: ' ', ',' or ';'. No cell is followed by a digit.
    for (const char* cell = p;;) {
      const char* gap = read_cell(cell);
      // Only a gap that could differ from the one before needs a closer look.
      if (*gap == kind && gap[1] >= '-' && gap[1] <= '9' && gap[1] != '/') {
        cell = gap + 1;
      } else if (skip_gap(cell, gap, kind)) {
        cell = p;
      } else {
        break;
      }
    }
    if (bracketed && !is_closer(*p)) refuse(input::line, "expected a bracket to close the row");
  }

 private:
  // Moves past the gap after a cell. False if the row ends there.
  bool skip_gap(const char* cell, const char* gap, char& kind) {
    if (!ends_word(*gap) && !at_no_break_space(gap) && !at_row_end(gap)) {
      refuse_word(cell, "an integer");
    }
    p = skip_blanks(gap);
    const char found = is_separator(*p) ? *p : ' ';
    if (found != ' ') p = skip_blanks(p + 1);
    if (at_row_end(p)) return false;
    if (is_separator(*p)) refuse(input::line, "empty cell between two separators");
    if (kind != '0' && kind != found) {
      refuse(input::line, "mixed separators: use one kind, and put each row on its own line");
    }
    kind = found;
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
    } else if (title_allowed && (is_letter(*p) || (*p & 0x80) != 0) && !at_minus_sign(p)) {
      title_line = input::line;
      p = skip_prose(p);
    } else {
      return false;
    }
    return line_used = true;
  }

  const char* p = input::next_block();
  long long title_line = 0;  // A title that still waits for its grid.
  bool bracketed = false;    // This grid has opened a bracket.
  bool line_used = false;    // This line is not blank.
};

// ---- Reading: grids -----------------------------------------------------------------------------

// Returns the place after the integer at `word`.
inline const char* read_integer(const char* word, Total& value) {
  // Signs come at random, so arithmetic is faster than a branch that is often guessed wrong.
  Total negative = *word == '-';
  const char* p = word + negative;
  if (!is_digit(*p)) {
    negative = at_minus_sign(word);
    p = word + (negative ? 3 : *word == '+');
    if (!is_digit(*p)) refuse_word(word, "an integer");
  }
  Total magnitude = *p++ - '0';
  while (is_digit(*p)) {
    magnitude = 10 * magnitude + (*p++ - '0');
    if (magnitude > MAX_MAGNITUDE) refuse_word(word, "a cell from -10^12 to 10^12");
  }
  value = (magnitude ^ -negative) + negative;  // -x is ~x + 1.
  return p;
}

// Appends one row to the grid and returns its length.
size_t read_cells(RowReader& reader, Grid& grid) {
  const size_t first = grid.rows * grid.columns;
  const size_t most = std::min(first + MAX_COLUMNS, MAX_CELLS);
  size_t next = first;
  reader.read_row([&](const char* word) -> const char* {
    if (next == most) {
      if (most == MAX_CELLS) refuse(input::line, "a grid has at most %zu cells", MAX_CELLS);
      refuse(input::line, "a row has at most %zu cells", MAX_COLUMNS);
    }
    Total value = 0;
    const char* after = read_integer(word, value);
    grid.set(next++, value);
    return after;
  });
  return next - first;
}

// False if no grid is left.
bool read_grid(RowReader& reader, Grid& grid) {
  grid.rows = grid.high_count = 0;
  for (; reader.find_row(grid.rows == 0); ++grid.rows) {
    const size_t found = read_cells(reader, grid);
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

// The notes on a cell, as bits. The forward pass notes the neighbours in the column before that
// give the cell its least total. The backward pass notes the moves that stay on a best path; these
// are in the order of the tie rule.
enum Note : unsigned {
  FROM_ABOVE = 1,
  FROM_LEVEL = 2,
  FROM_BELOW = 4,
  GO_UP = 8,
  GO_STRAIGHT = 16,
  GO_DOWN = 32,
  GO_ROUND = 64,
};

class Solver {
 public:
  // The path is valid until the next call.
  Path solve(const Grid& grid) {
    height = static_cast<Row>(grid.rows);
    notes.reserve(grid.rows * grid.columns);
    Path path = {0, 0, nullptr};
    const Total* last_totals = go_forward(grid, path);
    if (path.length > 0) path.rows = walk(go_backward(last_totals, path), path.length);
    return path;
  }

 private:
  std::uint8_t* notes_of(size_t column) const { return notes.items + column * height; }

  // Sets the best path's length and total, and returns the least totals of its last column.
  const Total* go_forward(const Grid& grid, Path& path) {
    // A column of totals has a spare place at each end, for a copy of the row round the edge.
    Total* before = totals.reserve(2 * (grid.rows + 2)) + 1;
    Total* after = before + grid.rows + 2;
    std::fill(before, before + height, 0);
    for (; path.length < grid.columns; ++path.length) {
      before[-1] = before[height - 1];
      before[height] = before[0];
      const Total least = enter_column(grid, path.length, before, after);
      if (least > LIMIT) break;
      path.total = least;
      std::swap(before, after);
    }
    return before;
  }

  // Afterwards after[row] is the least total with which a path enters that row of the column.
  // Returns the least of them all. The grid is a copy so that it can stay in registers.
  Total enter_column(const Grid grid, size_t column, const Total* before, Total* after) const {
    std::uint8_t* note = notes_of(column);
    Total least = UNREACHED;
    Total above = before[-1];
    Total level = before[0];
    for (size_t row = 0, i = column; row < grid.rows; ++row, i += grid.columns) {
      const Total below = before[row + 1];
      const Total from = std::min(std::min(above, level), below);
      note[row] =
          static_cast<std::uint8_t>((above == from) * FROM_ABOVE + (level == from) * FROM_LEVEL +
                                    (below == from) * FROM_BELOW);
      const Total total = from + grid.cell(i);
      after[row] = total > LIMIT ? UNREACHED : total;
      least = std::min(least, total);
      above = level;
      level = below;
    }
    return least;
  }

  // A best path enters each of its cells with that cell's least total, or a cheaper start would
  // improve it. So following the FROM notes back from the best ends visits exactly the cells on
  // best paths. Returns the lowest row in which one starts.
  Row go_backward(const Total* last_totals, const Path& path) {
    Row* rows = live_rows.reserve(2 * (size_t{height} + 1));
    Row* earlier_rows = rows + height + 1;
    size_t count = 0;
    for (Row row = 0; row < height; ++row) {
      rows[count] = row;
      count += last_totals[row] == path.total;
    }
    for (size_t column = path.length - 1; column > 0; --column) {
      count = step_back(column, rows, count, earlier_rows);
      std::swap(rows, earlier_rows);
    }
    return *std::min_element(rows, rows + count);
  }

  // Given a column's rows on best paths, lists those of the column before and returns how many.
  size_t step_back(size_t column, const Row* rows, size_t count, Row* earlier_rows) const {
    const std::uint8_t* note = notes_of(column);
    std::uint8_t* earlier_note = notes_of(column - 1);
    const Row last = height - 1;
    size_t found = 0;
    // Ties come at random, so this always writes, and only counts a row on its first move.
    const auto allow = [&](bool is_best, Row from, unsigned move) {
      const unsigned old = earlier_note[from];
      earlier_note[from] = static_cast<std::uint8_t>(old | is_best * move);
      earlier_rows[found] = from;
      found += is_best & (old < GO_UP);
    };
    for (size_t i = 0; i < count; ++i) {
      const Row row = rows[i];
      const unsigned from = note[row];
      allow(from & FROM_ABOVE, row == 0 ? last : row - 1, row == 0 ? GO_ROUND : GO_DOWN);
      allow(from & FROM_LEVEL, row, GO_STRAIGHT);
      allow(from & FROM_BELOW, row == last ? 0 : row + 1, row == last ? GO_ROUND : GO_UP);
    }
    return found;
  }

  // Takes the first noted move at every step.
  const Row* walk(Row row, size_t length) {
    Row* rows = path_rows.reserve(length);
    for (size_t column = 0; column < length; ++column) {
      rows[column] = row;
      // The four GO bits choose a target: the one for the lowest bit that is set.
      static const std::uint8_t FIRST_MOVE[16] = {1, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
      const Row targets[4] = {row - 1, row, row + 1, height - 1 - row};
      row = targets[FIRST_MOVE[notes_of(column)[row] / GO_UP]];
    }
    return rows;
  }

  Row height = 0;
  Array<std::uint8_t> notes = {};  // Column after column.
  Array<Total> totals = {};
  Array<Row> live_rows = {};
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
  std::memcpy(out, gets_through ? "Yes" : "No", 3);
  out = append(out + (gets_through ? 3 : 2), '\n', path.total);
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
  RowReader reader;
  bool any = false;
  for (; read_grid(reader, grid); any = true) {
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
