/* This stands in for the few functions of Windows that a console game commonly calls. */
#define CP_UTF8 65001
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1
#define Sleep(milliseconds)
