#include "ai/coach/grade.h"

#include <math.h>

static const struct {
    const char *name;
    float least_cost;
} grades[] = {
    [GRADE_BEST] = {"best", 0},           [GRADE_GOOD] = {"good", 0.005F},      [GRADE_SLIP] = {"slip", 0.04F},
    [GRADE_MISTAKE] = {"mistake", 0.10F}, [GRADE_BLUNDER] = {"blunder", 0.20F},
};

const char *grade_name(enum grade grade)
{
    return grades[grade].name;
}

enum grade grade_of(float cost)
{
    enum grade grade = GRADE_BLUNDER;
    while (grade > GRADE_BEST && cost < grades[grade].least_cost)
        grade--;
    return grade;
}

float grade_accuracy(float cost)
{
    return grade_of(cost) == GRADE_BEST ? 1 : fmaxf(1 - cost / grades[GRADE_MISTAKE].least_cost, 0);
}
