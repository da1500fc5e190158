#pragma once

static int counter = 0; // each source has its own

int countElsewhere();
