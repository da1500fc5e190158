// The lengths of sounds. Nothing is played, since the machine may have no sound card.
#include "Report.hpp"

#include <SFML/Audio.hpp>

int main() {
    sf::InputSoundFile file;
    show("missing", file.openFromFile("missing.wav"), file.openFromFile("picture.png"));
    show("open", file.openFromFile("sound.wav"));
    show("format", file.getSampleCount(), file.getChannelCount(), file.getSampleRate());
    roughly("duration", 1, file.getDuration());
    file.seek(sf::milliseconds(100));
    show("seek", file.getSampleOffset());
}
