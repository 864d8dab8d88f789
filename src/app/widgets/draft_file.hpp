#pragma once

#include "io/result.hpp"

#include <QCborMap>
#include <QLockFile>

#include <functional>
#include <memory>

namespace skn {

/// A window's unsaved work in the user's data folder. The file outlives this object only if the program dies.
class DraftFile {
public:
    /// Each kind of work has an extension of its own.
    explicit DraftFile(QString extension);
    ~DraftFile();
    Q_DISABLE_COPY_MOVE(DraftFile)

    Status keep(const QCborMap& draft);
    void discard();
    /// Takes over the newest draft that a dead window left and that `wants` accepts. Others stay untouched.
    bool adopt(const std::function<bool(const QCborValue&)>& wants);

private:
    QString extension_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace skn
