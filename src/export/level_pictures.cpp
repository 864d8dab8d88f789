#include "export/level_pictures.hpp"

#include "export/output_names.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"

#include <QThread>

namespace skn {

std::vector<Diagnostic> writeLevelPictures(std::span<const Level* const> levels, const QString& levelFile,
                                           const TileSet& tiles, const PictureOptions& options,
                                           const Progress& progress) {
    // Named in order before any thread starts, so that the names do not depend on the number of threads.
    QStringList paths;
    OutputNames names(options.pattern);
    for (const Level* level : levels)
        paths << names.pathFor(*level);

    const int jobs = options.jobs > 0 ? options.jobs : QThread::idealThreadCount();
    QSemaphore turns(jobs);
    const PictureWriter writer(options.type, options.claim, options.compression, &turns);
    const auto write = [&](qsizetype index) -> Status {
        const Level& level = *levels[index];
        const Place source{levelFile, level.line};

        SKN_CHECK(requireBoard(level, levelFile));
        SKN_TRY(played, playMoves(options.moves, level.board, source));
        const Pose pose = played.moves.empty() ? Pose() : Pose::after(played.moves.back());
        const Picture picture{{played.end, pose}, tiles, options.marginCells, options.backdrop};
        return writer.write(paths.at(index), picture, level.title, source);
    };
    // Two threads for each job, so that one draws while the other waits for its file to reach the disk.
    return runBatch(std::ssize(levels), 2 * jobs, write, progress);
}

} // namespace skn
