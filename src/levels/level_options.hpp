#pragma once

#include <QString>

namespace skn {

/// What a user may have to say about a level file before it can be read.
struct LevelOptions {
    QString encoding;
    /// What the file's own symbols mean, as in "X=#,*=$".
    QString legend;
};

} // namespace skn
