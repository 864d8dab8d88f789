#pragma once

#include <QFont>

namespace skn {

/// The font of the labels in our pictures, drawn alike on every system. It needs a QGuiApplication.
QFont labelFont(int pixels);

} // namespace skn
