#pragma once

#include "app/widgets/live_skin.hpp"
#include "game/playfield.hpp"

#include <QWidget>

namespace skn {

/// A card that shows how to play, in the skin in use. It goes at the player's next move.
QWidget* makeWelcomeCard(const Playfield& field, const LiveSkin& skin);

} // namespace skn
