// Visual Studio's debug heap. The sandbox always counts leaks, so turning that on does nothing.
#pragma once

#include <cstddef>
#include <cstdlib>

#define _CRTDBG_ALLOC_MEM_DF 0x01
#define _CRTDBG_DELAY_FREE_MEM_DF 0x02
#define _CRTDBG_CHECK_ALWAYS_DF 0x04
#define _CRTDBG_CHECK_CRT_DF 0x10
#define _CRTDBG_LEAK_CHECK_DF 0x20
#define _CRTDBG_REPORT_FLAG (-1)
#define _CRTDBG_MODE_FILE 0x1
#define _CRTDBG_MODE_DEBUG 0x2
#define _CRTDBG_MODE_WNDW 0x4
#define _CRTDBG_FILE_STDOUT nullptr
#define _CRTDBG_FILE_STDERR nullptr
#define _CRT_WARN 0
#define _CRT_ERROR 1
#define _CRT_ASSERT 2
#define _NORMAL_BLOCK 1
#define _CLIENT_BLOCK 4

#define _ASSERT(condition) ((condition) ? void() : std::abort())
#define _ASSERTE(condition) _ASSERT(condition)
#define _malloc_dbg(size, ...) malloc(size)
#define _free_dbg(block, ...) free(block)

struct _CrtMemState {
    std::size_t lCounts[5], lSizes[5], lHighWaterCount, lTotalCount;
};

inline int _CrtSetDbgFlag(int) {
    return _CRTDBG_ALLOC_MEM_DF;
}

inline int _CrtSetReportMode(int, int) {
    return 0;
}

inline void* _CrtSetReportFile(int, void*) {
    return nullptr;
}

inline long _CrtSetBreakAlloc(long) {
    return -1;
}

inline int _CrtDumpMemoryLeaks() {
    return 0;
}

inline int _CrtCheckMemory() {
    return 1;
}

inline void _CrtMemCheckpoint(_CrtMemState* state) {
    *state = {};
}

inline int _CrtMemDifference(_CrtMemState*, const _CrtMemState*, const _CrtMemState*) {
    return 0;
}

inline void _CrtMemDumpStatistics(const _CrtMemState*) {}
inline void _CrtMemDumpAllObjectsSince(const _CrtMemState*) {}

// For new (_NORMAL_BLOCK, __FILE__, __LINE__).
inline void* operator new(std::size_t size, int, const char*, int) {
    return operator new(size);
}

inline void* operator new[](std::size_t size, int, const char*, int) {
    return operator new[](size);
}

inline void operator delete(void* block, int, const char*, int) {
    operator delete(block);
}

inline void operator delete[](void* block, int, const char*, int) {
    operator delete[](block);
}
