#include "export/level_pictures.hpp"

#include "export/output_names.hpp"
#include "io/output.hpp"
#include "levels/move_text.hpp"

namespace skn {

std::vector<Diagnostic> writeLevelPictures(std::span<const Level* const> levels, const QString& levelFile,
                                           const TileSet& tiles, const PictureOptions& options,
                                           const Progress& progress) {
    // Named in order before any thread starts, so that the names do not depend on the number of threads.
    QStringList paths;
    OutputNames names(options.pattern);
    for (const Level* level : levels)
        paths << names.pathFor(*level);
    const QStringList guarded = hasNameField(options.pattern) ? options.inputs : QStringList();

    const auto makeWorker = [&]() -> Worker {
        return [&, writer = std::make_shared<PictureWriter>(options.type, options.compression)](
                   qsizetype index) -> Status {
            const Level& level = *levels[index];
            const Place source{levelFile, level.line};
            SKN_CHECK(refuseInput(paths.at(index), guarded));
            SKN_TRY(played, playMoves(options.moves, level.board, source));
            const Pose pose = played.moves.empty() ? Pose() : Pose::after(played.moves.back());
            return writer->write(paths.at(index),
                                 {{played.end, pose}, tiles, options.marginCells, options.backdrop},
                                 level.title, source);
        };
    };
    return runBatch(std::ssize(levels), options.threads, makeWorker, progress);
}

} // namespace skn
