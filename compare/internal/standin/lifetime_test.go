package standin_test

import (
	"strings"
	"testing"

	"missile-command/compare/internal/sandboxtest"
)

// lifetimes uses the stand-in before and after main, with a destroyed texture, and with a sound that outlives its
// buffer. It prints what it sees.
const lifetimes = `
#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>
#include <iostream>

struct Global {
    sf::RenderWindow window{sf::VideoMode::getFullscreenModes().back(), "Global"};
    sf::CircleShape circle{5};
    Global() { circle.setFillColor(sf::Color::Red); }
    ~Global() {
        window.draw(circle);
        sf::err().flush();
        std::cout << "last " << int(circle.getFillColor().r) << sf::Clipboard::getString().toAnsiString();
    }
} global;

int main() {
    sf::Clipboard::setString(" and pasted");
    auto* texture = new sf::Texture;
    auto* buffer = new sf::SoundBuffer;
    std::cout << texture->loadFromFile("picture.png") << buffer->loadFromFile("sound.wav") << " status ";
    sf::Sprite sprite(*texture);
    sf::Sound sound(*buffer);
    sound.play();
    for (int i = 0; i < 2; ++i) {
        sf::sleep(sf::milliseconds(250));
        std::cout << int(sound.getStatus());
    }
    sound.play();
    delete texture;
    delete buffer;
    std::cout << int(sound.getStatus()) << " " << std::flush;
    global.window.draw(sprite);
#if SFML_VERSION_MAJOR >= 3
    try {
        sf::Texture missing("a picture with a long name, which is missing.png");
        return 1;
    } catch (const sf::Exception&) {
    }
#endif
    std::cout << "|";
}
`

func TestTheStandInWorksAsLongAsTheGameDoes(t *testing.T) {
	for _, version := range []int{2, 3} {
		program := sandboxtest.Load(t, sandboxtest.Project(version, map[string]string{"main.cpp": lifetimes}), nil)
		ending := sandboxtest.Finish(sandboxtest.Start(t, program, assets(t)))
		if !ending.Returned || !ending.Counted || len(ending.Crashes)+len(ending.Leaks) > 0 ||
			!strings.Contains(ending.Printed, "11 status 200 ") ||
			!strings.HasSuffix(ending.Printed, "|last 255 and pasted") {
			t.Errorf("with SFML %d it ended so: %+v", version, ending)
		}
	}
}
