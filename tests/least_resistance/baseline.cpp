// The textbook solution: one read, from_chars, and a full table. Clean input only.

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <string>
#include <vector>

namespace {

using std::size_t;
const long long UNREACHED = 4000000000000000000;
std::vector<long long> cells, least;
std::vector<unsigned char> on_best;
std::string out;

void append(long long value) {
	char text[24];
	out.append(text, std::to_chars(text, text + sizeof text, value).ptr);
}

// The rows next to `row`, in the order of the tie rule.
std::array<size_t, 3> moves(size_t row, size_t rows) {
	if (row == 0) return {0, std::min<size_t>(1, rows - 1), rows - 1};
	return {row - 1, row, row + 1 == rows ? 0 : row + 1};
}

// Fills the table, column after column, and returns how many columns can be entered.
size_t fill_table(size_t rows, size_t columns) {
	least.resize(cells.size());
	for (size_t c = 0; c < columns; ++c) {
		bool entered = false;
		for (size_t r = 0; r < rows; ++r) {
			long long total = cells[r * columns + c];
			if (c > 0) {
				const long long* before = &least[(c - 1) * rows];
				total +=
						std::min({before[r ? r - 1 : rows - 1], before[r], before[r + 1 < rows ? r + 1 : 0]});
			}
			least[c * rows + r] = total <= 50 ? total : UNREACHED;
			entered |= total <= 50;
		}
		if (!entered) return c;
	}
	return columns;
}

void solve(size_t rows) {
	const size_t columns = cells.size() / rows;
	const size_t length = fill_table(rows, columns);
	out += length == columns ? "Yes\n" : "No\n";
	if (length == 0) {
		out += "0\n\n";
		return;
	}
	const long long* last = &least[(length - 1) * rows];
	const long long total = *std::min_element(last, last + rows);
	const auto leads_to = [&](size_t c, size_t from, size_t to) {
		return least[(c - 1) * rows + from] + cells[to * columns + c] == least[c * rows + to];
	};
	on_best.assign(length * rows, 0);
	for (size_t r = 0; r < rows; ++r) on_best[(length - 1) * rows + r] = last[r] == total;
	for (size_t c = length - 1; c > 0; --c) {
		for (size_t r = 0; r < rows; ++r) {
			if (!on_best[c * rows + r]) continue;
			for (const size_t from : moves(r, rows)) {
				if (leads_to(c, from, r)) on_best[(c - 1) * rows + from] = 1;
			}
		}
	}
	append(total);
	out += '\n';
	size_t row = 0;
	while (!on_best[row]) ++row;
	for (size_t c = 1; c <= length; ++c) {
		append(static_cast<long long>(row) + 1);
		out += c < length ? ' ' : '\n';
		for (const size_t to : moves(row, rows)) {
			if (c < length && on_best[c * rows + to] && leads_to(c, row, to)) {
				row = to;
				break;
			}
		}
	}
}

} // namespace

int main() {
	const size_t MOST_BYTES = 1 << 28;
	static char text[MOST_BYTES + 2];
	char* end = text + std::fread(text, 1, MOST_BYTES, stdin);
	end = std::fill_n(end, 2, '\n');
	size_t rows = 0;
	size_t cells_above = 0;
	for (const char* p = text; p < end;) {
		if (*p == '\n') {
			if (cells.size() > cells_above) {
				++rows;
			} else if (rows > 0) {
				solve(rows);
				cells.clear();
				rows = 0;
			}
			cells_above = cells.size();
			++p;
		} else if (*p == ' ' || *p == ',' || *p == '\r') {
			++p;
		} else {
			long long value = 0;
			const std::from_chars_result read = std::from_chars(p, end, value);
			if (read.ec != std::errc()) return 2;
			p = read.ptr;
			cells.push_back(value);
		}
	}
	std::fwrite(out.data(), 1, out.size(), stdout);
}
