#pragma once

#include "cli/options.hpp"
#include "io/result.hpp"

#include <QElapsedTimer>

namespace skn {

/// A new level file that gains levels over a long run. It is whole at every moment, and what others write in
/// it meanwhile stays.
class GrowingFile {
public:
    /// Finds now whatever would keep it from being written. Nothing is written before there is a level.
    static Result<GrowingFile> open(const OutputOption& output, const QString& header);

    /// After an error, nothing more should be added.
    Status add(const QString& passage);
    /// Writes what is left. If that fails, it is kept in the user's data folder.
    Status finish();

private:
    Status write();

    OutputOption output_;
    QByteArray header_;
    QByteArray waiting_;
    qint64 size_ = 0;
    bool isBegun_ = false;
    QElapsedTimer sinceWritten_;
    qint64 pauseMilliseconds_ = 0;
};

} // namespace skn
