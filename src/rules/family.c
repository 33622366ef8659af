#include "rules/family.h"

const struct family_traits *const family_traits[] = {
#define FAMILY(constant, name) &name##_traits,
#include "rules/families.def"
#undef FAMILY
};

const struct family_rules *const family_rules[] = {
#define FAMILY(constant, name) &name##_rules,
#include "rules/families.def"
#undef FAMILY
};
