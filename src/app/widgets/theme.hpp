#pragma once

class QApplication;

namespace skn {

/// A dark, neutral look that lets any skin stand out. Widgets choose a style by their "role" property.
void applyTheme(QApplication& application);

} // namespace skn
