#pragma once

#include "app/driving.hpp"
#include "app/player/player_window.hpp"
#include "support/program.hpp"

namespace skn::test {

/// A game window on a level file of the test's own.
class Playing : public WithProgram {
protected:
    void start() {
        window.reset();
        window.emplace();
        window->resume();
        showAndActivate(*window);
    }

    void play(const QByteArray& levels, const QString& name = "levels.sok") {
        if (!window)
            start();

        window->openFile(write(name, levels));
    }

    Session& session() { return window->session(); }
    const Game& game() { return session().field().game(); }
    std::string played() { return toLurd(game().playedMoves()); }
    QString label(const char* name) { return window->findChild<QLabel*>(name)->text(); }

    std::optional<PlayerWindow> window;
};

} // namespace skn::test
