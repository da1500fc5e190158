// SFML unloads the OpenGL driver at exit, and the leak sanitizer would then report the driver's own
// global data as leaks. In a checked build this takes the place of the function that unloads it.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
