// The benchmark's floor: `read_only BYTES` reads its input, and writes that many bytes.

#include <algorithm>
#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
	static char block[1 << 16];
	while (std::fread(block, 1, sizeof block, stdin) == sizeof block) continue;
	for (std::size_t left = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 0; left > 0;) {
		const std::size_t written = std::fwrite(block, 1, std::min(left, sizeof block), stdout);
		if (written == 0) return 1;
		left -= written;
	}
}
