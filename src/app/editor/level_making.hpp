#pragma once

namespace skn {

class EditorWindow;

/// Offers harder variations of the current level, which leave the selection as it is.
void offerHarderLevels(EditorWindow& window);
/// Asks what kind of levels to make, and adds those that the author takes.
void offerNewLevels(EditorWindow& window);

} // namespace skn
