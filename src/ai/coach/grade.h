// How bad a move is, by what it costs beside the best.
#pragma once

enum grade { GRADE_BEST, GRADE_GOOD, GRADE_SLIP, GRADE_MISTAKE, GRADE_BLUNDER };

// A cost of 1 is a won round thrown away.
enum grade grade_of(float cost);

// "blunder", as JSON has it. The label for people is in text/coach_text.h.
const char *grade_name(enum grade grade);

// From 1 for a best move, down to 0 for a mistake.
float grade_accuracy(float cost);
