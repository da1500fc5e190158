// Text that is wide if the project's character set is Unicode.
#pragma once

#ifdef _UNICODE
using TCHAR = wchar_t;
#define _T(text) L##text
#define _tcslen wcslen
#define _tcscmp wcscmp
#define _tcscpy_s wcscpy_s
#define _tprintf wprintf
#define _stprintf_s swprintf_s
#else
using TCHAR = char;
#define _T(text) text
#define _tcslen strlen
#define _tcscmp strcmp
#define _tcscpy_s strcpy_s
#define _tprintf printf
#define _stprintf_s sprintf_s
#endif

using _TCHAR = TCHAR;
#define _TEXT(text) _T(text)
