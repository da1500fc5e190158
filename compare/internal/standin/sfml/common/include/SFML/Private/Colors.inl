// The named colours. SFML 3 defines them in its header, and SFML 2, which is older than inline
// variables, in its library. Both are ready before any global constructor runs.
SFML_COLOR Color::Black(0, 0, 0);
SFML_COLOR Color::White(255, 255, 255);
SFML_COLOR Color::Red(255, 0, 0);
SFML_COLOR Color::Green(0, 255, 0);
SFML_COLOR Color::Blue(0, 0, 255);
SFML_COLOR Color::Yellow(255, 255, 0);
SFML_COLOR Color::Magenta(255, 0, 255);
SFML_COLOR Color::Cyan(0, 255, 255);
SFML_COLOR Color::Transparent(0, 0, 0, 0);
#undef SFML_COLOR
