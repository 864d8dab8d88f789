#pragma once

#include "app/widgets/message_bar.hpp"
#include "app/widgets/worker.hpp"
#include "game/session.hpp"

namespace skn {

/// Imports and exports solutions and snapshots, off the window's thread.
class SolutionFiles : public QObject {
    Q_OBJECT

public:
    SolutionFiles(Session& session, MessageBar& messages) : session_(session), messages_(messages) {}

    /// `encoding` may be empty.
    void importFrom(const QString& path, const QString& encoding);
    /// The user has agreed to replace what is at the path.
    void exportLevelTo(const QString& path);
    void exportAllTo(const QString& path);

    bool isBusy() const { return worker_.isBusy(); }

private:
    using Job = std::function<Result<QString>(const std::stop_token&)>;

    bool mayReplace(const QString& path);
    void run(const QString& doing, const Job& job);

    Session& session_;
    MessageBar& messages_;
    Worker worker_;
};

} // namespace skn
