// `measure REPORT COMMAND...` runs a command and writes its exit status, CPU seconds and peak
// megabytes to REPORT. A child's peak starts from its parent's, so Python cannot do this itself.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

int main(int argc, char** argv) {
	if (argc < 3) return 2;
	const pid_t child = fork();
	if (child == 0) {
		const rlimit memory = {rlim_t{4} << 30, rlim_t{4} << 30};
		setrlimit(RLIMIT_AS, &memory);
		alarm(300);
		execvp(argv[2], argv + 2);
		_exit(127);
	}
	int status = 0;
	rusage usage = {};
	if (child < 0 || wait4(child, &status, 0, &usage) < 0) return 2;
	const double seconds = static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
	                       static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
#ifdef __APPLE__
	const double megabytes = static_cast<double>(usage.ru_maxrss) / (1 << 20);
#else
	const double megabytes = static_cast<double>(usage.ru_maxrss) / (1 << 10);
#endif
	std::FILE* report = std::fopen(argv[1], "w");
	if (report == nullptr) return 2;
	std::fprintf(report, "%d %f %f\n", WIFEXITED(status) ? WEXITSTATUS(status) : -1, seconds,
	             megabytes);
	return std::fclose(report) == 0 ? 0 : 2;
}
