#pragma once

#include "app/widgets/message_bar.hpp"
#include "app/widgets/worker.hpp"
#include "game/library/own_collections.hpp"

namespace skn {

/// Makes a level in the background, and adds it to the game's own collection for such levels.
class LevelMaker : public QObject {
    Q_OBJECT

public:
    explicit LevelMaker(MessageBar& messages) : messages_(messages) {}

    void makeNew(int tenths);
    /// One that has been made already is only looked up.
    void makeFor(QDate day);
    bool isBusy() const { return worker_.isBusy(); }

Q_SIGNALS:
    void made(const QString& path, int number);

private:
    void make(const OwnCollection& collection,
              const std::function<std::optional<Level>(const std::stop_token&)>& job);

    MessageBar& messages_;
    Worker worker_;
};

} // namespace skn
