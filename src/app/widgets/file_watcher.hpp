#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace skn {

/// Tells when some files have changed and the writing has settled. It keeps watching a file that an editor
/// replaces by renaming, or that does not exist yet.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();
    void watch(const QStringList& files);

Q_SIGNALS:
    void changed();

private:
    QStringList fingerprints() const;
    void renewWatches();
    void look();

    QStringList files_;
    QStringList seen_;
    bool unsettled_ = false;
    QFileSystemWatcher watcher_;
    QTimer timer_;
};

} // namespace skn
