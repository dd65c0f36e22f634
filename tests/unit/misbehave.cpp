// A program that misbehaves on request, for the judge's tests: `misbehave HOW`.

#include <pthread.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

namespace {

char* volatile kept;

void take_megabytes(long count) {
	for (long i = 0; i < count; ++i) {
		kept = static_cast<char*>(std::malloc(1 << 20));
		for (int at = 0; at < 1 << 20; at += 4096) kept[at] = 1;
	}
}

// Uses a kilobyte of stack for each level.
int descend(int levels) {
	volatile char frame[1024] = {};
	return levels == 0 ? 0 : descend(levels - 1) + frame[levels % 1024];
}

void flood(std::FILE* stream, long blocks) {
	static char block[1 << 16];
	std::memset(block, 'x', sizeof block);
	for (long i = 0; i < blocks; ++i) std::fwrite(block, 1, sizeof block, stream);
}

// A thread does the work, so that the main one is asleep all the while.
void* work_at_low_priority(void* /*unused*/) {
	if (nice(19) < 0) std::abort();
	while (std::clock() < 12 * CLOCKS_PER_SEC / 1000) kept = nullptr;
	return nullptr;
}

void* recurse(void* /*unused*/) {
	if (descend(40000) != 0) std::abort();
	return nullptr;
}

void in_a_thread(void* (*work)(void*)) {
	pthread_t worker = {};
	pthread_create(&worker, nullptr, work, nullptr);
	pthread_join(worker, nullptr);
}

} // namespace

int main(int argc, char** argv) {
	const auto asked = [&](const char* how) { return argc > 1 && std::strcmp(argv[1], how) == 0; };
	alarm(30); // So that a broken judge cannot leave it running.
	std::puts("ok");
	std::fflush(stdout);
	if (asked("crash")) std::raise(SIGSEGV);
	if (asked("sleep")) pause();
	if (asked("eat")) take_megabytes(2000);
	if (asked("nibble")) take_megabytes(60);
	if (asked("snack")) take_megabytes(10);
	if (asked("yield")) in_a_thread(work_at_low_priority);
	if (asked("recurse")) recurse(nullptr);
	if (asked("recurse")) in_a_thread(recurse);
	if (asked("flood")) flood(stdout, 20000);
	if (asked("shout")) flood(stderr, 1600);
	while (asked("spin")) kept = nullptr;
}
