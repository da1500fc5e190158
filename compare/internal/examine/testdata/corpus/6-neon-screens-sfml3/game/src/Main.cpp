#include "Screens.hpp"
#include <iostream>

int main()
try
{
    Context ctx;
    ctx.window.setVerticalSyncEnabled(true);
    ctx.window.setKeyRepeatEnabled(false);

    std::unique_ptr<Screen> screen = std::make_unique<TitleScreen>(ctx);
    sf::Clock clock;

    while (ctx.window.isOpen())
    {
        while (const std::optional event = ctx.window.pollEvent())
        {
            if (event->is<sf::Event::Closed>())
                ctx.window.close();
            else if (const auto* key = event->getIf<sf::Event::KeyPressed>())
                screen->onKey(key->code);
            else if (const auto* click = event->getIf<sf::Event::MouseButtonPressed>(); click && click->button == sf::Mouse::Button::Left)
                screen->onClick(ctx.window.mapPixelToCoords(click->position));
        }

        screen->update(std::min(clock.restart().asSeconds(), 0.05f));
        if (ctx.next)
            screen = std::move(ctx.next);

        ctx.window.clear({10, 5, 28});
        screen->render();
        ctx.window.display();
    }
}
catch (const sf::Exception& error)
{
    std::cerr << "Could not start: " << error.what() << '\n';
    return 1;
}
