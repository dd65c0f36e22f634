// The textbook solution: Dijkstra with a heap, and a broken-profile sweep along the short side with
// one hash-map entry for each state. Clean input only.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

using std::size_t;
using Matrix = std::vector<std::string>;
using State = std::uint64_t; // Two bits for each plug.
using Number = std::vector<std::uint64_t>;
using Layer = std::unordered_map<State, Number>;
enum Plug : State { EMPTY, LEFT, RIGHT, LOOSE };
const std::uint64_t BASE = 1000000000000000000;

void add(Number& sum, const Number& other) {
	if (sum.size() < other.size()) sum.resize(other.size());
	std::uint64_t carry = 0;
	for (size_t i = 0; i < sum.size(); ++i) {
		sum[i] += carry + (i < other.size() ? other[i] : 0);
		carry = sum[i] >= BASE;
		sum[i] -= carry * BASE;
	}
	if (carry) sum.push_back(1);
}

State plug(State state, size_t i) { return state >> 2 * i & 3; }
State with(State state, size_t i, State value) { return state ^ (plug(state, i) ^ value) << 2 * i; }

size_t mate(State state, size_t i) {
	const bool forward = plug(state, i) == LEFT;
	for (int depth = 0;; forward ? ++i : --i) {
		depth += (plug(state, i) == LEFT) - (plug(state, i) == RIGHT);
		if (depth == 0) return i;
	}
}

// Plug x comes from the left and leaves downwards; plug x + 1 comes from above and leaves right.
void pass_cell(const Matrix& m, size_t y, size_t x, const Layer& from, Layer& to, Number& total) {
	const bool down = y + 1 < m.size() && m[y + 1][x] != '1';
	const bool right = x + 1 < m[y].size() && m[y][x + 1] != '1';
	const bool terminal = m[y][x] == '4' || (y == 1 && x == 1);
	for (const auto& entry : from) {
		const State state = entry.first, a = plug(state, x), b = plug(state, x + 1);
		const State rest = with(with(state, x, EMPTY), x + 1, EMPTY);
		const auto go = [&](State next) { add(to[next], entry.second); };
		const auto leave_as = [&](State value) {
			if (down) go(with(rest, x, value));
			if (right) go(with(rest, x + 1, value));
		};
		const auto stop = [&](size_t i) {
			if (plug(state, i) != LOOSE) go(with(rest, mate(state, i), LOOSE));
			if (plug(state, i) == LOOSE && rest == 0) add(total, entry.second);
		};
		if (terminal) {
			if (!a && !b) leave_as(LOOSE);
			if (!a != !b) stop(a ? x : x + 1);
		} else if (!a && !b) {
			go(rest);
			if (down && right) go(with(with(rest, x, LEFT), x + 1, RIGHT));
		} else if (!a || !b) {
			leave_as(a | b);
		} else if (a == LOOSE || b == LOOSE) {
			stop(a == LOOSE ? x + 1 : x);
		} else if (a != LEFT || b != RIGHT) {
			const size_t i = mate(state, x), j = mate(state, x + 1);
			go(with(with(rest, std::min(i, j), LEFT), std::max(i, j), RIGHT));
		}
	}
}

Number count_routes(Matrix m) {
	if (m[1][1] == '4') return {1};
	if (m[0].size() > m.size()) {
		Matrix turned(m[0].size());
		for (const std::string& row : m) {
			for (size_t x = 0; x < row.size(); ++x) turned[x] += row[x];
		}
		m = turned;
	}
	Number total = {0};
	Layer layer = {{0, {1}}}, next;
	for (size_t y = 0; y < m.size(); ++y) {
		for (size_t x = 0; x < m[y].size(); ++x) {
			if (m[y][x] == '1') continue;
			next.clear();
			pass_cell(m, y, x, layer, next, total);
			layer.swap(next);
		}
		next.clear();
		for (auto& entry : layer) next[entry.first << 2].swap(entry.second);
		layer.swap(next);
	}
	return total;
}

// Returns false if there is no route.
bool print_best(const Matrix& m) {
	const size_t width = m[0].size() + 2;
	std::string ground(width, '1');
	for (const std::string& row : m) ground += '1' + row + '1';
	ground.append(width, '1');
	const size_t start = 2 * width + 2, end = ground.find('4');
	const size_t offsets[] = {0 - width, width, 1, 0 - size_t{1}};
	const auto cost = [&](size_t i) { return ground[i] == '9' ? 4 : ground[i] == '0' ? 1 : 0; };
	std::vector<int> to_go(ground.size(), -1);
	using Item = std::pair<int, size_t>;
	std::priority_queue<Item, std::vector<Item>, std::greater<>> heap;
	to_go[end] = 0;
	for (heap.emplace(0, end); !heap.empty();) {
		const size_t cell = heap.top().second;
		heap.pop();
		for (const size_t offset : offsets) {
			const size_t next = cell + offset;
			if (ground[next] == '1' || to_go[next] >= 0) continue;
			heap.emplace(to_go[next] = to_go[cell] + cost(next), next);
		}
	}
	if (to_go[start] < 0) return false;
	int length = 1;
	for (size_t cell = start; cell != end; ++length) {
		const int left = to_go[cell] - cost(cell);
		ground[cell] = ground[cell] == '9' ? '7' : '3';
		size_t way = 0;
		while (way < 3 && to_go[cell + offsets[way]] != left) ++way;
		cell += offsets[way];
	}
	ground[end] = '8';
	std::string text;
	for (size_t y = 1; y <= m.size(); ++y) {
		for (size_t x = 1; x + 1 < width; ++x) (text += ground[y * width + x]) += ' ';
		text.back() = '\n';
	}
	std::fputs(text.c_str(), stdout);
	std::printf("The best path :) with only: cost %d and travaled %dKm\n", to_go[start], length);
	return true;
}

} // namespace

int main(int argc, char** argv) {
	std::ios::sync_with_stdio(false);
	Matrix m;
	for (std::string line; std::getline(std::cin, line); m.push_back(line)) {
		line.erase(std::remove(line.begin(), line.end(), ' '), line.end());
	}
	const bool best_only = argc > 1 && std::string(argv[1]) == "--best-only";
	if (!best_only) {
		const Number count = count_routes(m);
		std::string text = std::to_string(count.back());
		for (size_t i = count.size() - 1; i-- > 0;) text += std::to_string(BASE + count[i]).substr(1);
		std::printf("We found %s path(s)! For view, enable debug!\n", text.c_str());
	}
	if (!print_best(m) && best_only) std::puts("No path found!");
}
