// The project file does not name this.
#include "Counter.h"

int countElsewhere() { return ++counter; }
