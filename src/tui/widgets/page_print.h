// Prints text that was written for the pager.
#pragma once

// Wraps at the terminal's width, and keeps unsafe characters out.
void page_print(const char *text);

// The columns that page_print fills.
int page_width(void);
