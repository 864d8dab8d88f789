#include "slicing/aseprite.hpp"

#include "io/limits.hpp"
#include "io/message.hpp"
#include "slicing/picks.hpp"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>

#include <numeric>

// Aseprite names a frame "title (layer) #tag number.aseprite". The layer and the tag are there only if the
// export was split by them, and one export may hold several documents. A tag's `from` and `to` count the
// frames of its own document, and say neither which that is, nor where a split has moved them.
namespace skn {
namespace {

struct FrameTag {
    QString name;
    int from = 0;
    int to = 0;
    QString direction;
};

/// Frames in a row that differ only in their number.
struct FrameRun {
    QString stem;
    int first = 0;
    int count = 0;
    int lastNumber = -1;
    bool hasGaps = false;
};

/// The runs of one document: one for each layer.
using AsepriteDocument = std::vector<FrameRun>;

std::vector<FrameTag> frameTagsOf(const QJsonValue& list) {
    std::vector<FrameTag> tags;
    for (const QJsonValue tag : list.toArray())
        if (const int from = tag["from"].toVariant().toInt(), to = tag["to"].toVariant().toInt();
            from >= 0 && from <= to)
            tags.push_back({tag["name"].toString(), from, to, tag["direction"].toString()});
    return tags;
}

std::vector<FrameRun> frameRunsOf(const std::vector<PackedFrame>& frames) {
    static const QRegularExpression lastNumber(R"([ _:.-]?(\d{1,9})$)");
    std::vector<FrameRun> runs;
    for (int index = 0; index < std::ssize(frames); ++index) {
        const QString name = bareName(frames[index].name);
        const QRegularExpressionMatch match = lastNumber.match(name);
        const QString stem = name.chopped(match.capturedLength());
        const int number = match.hasMatch() ? match.captured(1).toInt() : -1;
        if (runs.empty() || runs.back().stem != stem)
            runs.push_back({.stem = stem, .first = index, .lastNumber = number - 1});
        FrameRun& run = runs.back();
        run.hasGaps = run.hasGaps || number > run.lastNumber + 1;
        run.lastNumber = number;
        ++run.count;
    }
    return runs;
}

std::vector<AsepriteDocument> documentsOf(const std::vector<PackedFrame>& frames,
                                          const std::vector<FrameRun>& runs) {
    static const QRegularExpression layer(R"( \(.*\)$)");
    const auto titleOf = [](const FrameRun& run) { return QString(run.stem).remove(layer); };
    std::vector<AsepriteDocument> documents;
    for (const FrameRun& run : runs) {
        FrameRun* before = documents.empty() ? nullptr : &documents.back().back();
        // Names of the artist's own making show a new document only by counting anew.
        const bool startsAnew = before == nullptr || frames[run.first].name.contains(".ase") ||
                                (run.lastNumber >= 0 && run.lastNumber - run.count < before->lastNumber);
        if (!startsAnew) {
            before->count += run.count;
            before->lastNumber = run.lastNumber;
        } else if (before != nullptr && titleOf(*before) == titleOf(run)) {
            documents.back().push_back(run);
        } else {
            documents.push_back({run});
        }
    }
    return documents;
}

/// The document of each tag, or -1 if it cannot be told. Tags are listed document by document, and within
/// one by their first frame. So each is put as early as it can be, and as late, and the two must agree.
std::vector<int> ownersOf(const std::vector<FrameTag>& tags, const std::vector<AsepriteDocument>& documents) {
    const auto count = static_cast<int>(documents.size());
    const auto place = [&](int step) {
        std::vector<int> owners(tags.size(), -1);
        int document = step > 0 ? 0 : count - 1;
        const auto isValid = [&] { return document >= 0 && document < count; };
        for (auto at = step > 0 ? 0 : std::ssize(tags) - 1; at >= 0 && at < std::ssize(tags); at += step) {
            if (const auto other = at - step;
                other >= 0 && other < std::ssize(tags) && (tags[at].from - tags[other].from) * step < 0)
                document += step;
            while (isValid() && tags[at].to >= documents[document].front().count)
                document += step;
            owners[at] = isValid() ? document : -1;
        }
        return owners;
    };
    std::vector<int> owners = place(1);
    const std::vector<int> latest = place(-1);
    for (std::size_t at = 0; at < tags.size(); ++at) {
        if (count == 1)
            owners[at] = tags[at].to < documents.front().front().count ? 0 : -1;
        else if (owners[at] != latest[at])
            owners[at] = -1;
    }
    return owners;
}

/// The frames of a tag as they play. A ping-pong does not show its ends twice.
std::vector<int> playOrder(int first, int count, const QString& direction) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), first);
    if (direction.endsWith("reverse"))
        std::ranges::reverse(order);
    for (int back = count - 2; back > 0 && direction.startsWith("pingpong"); --back)
        order.push_back(order[back]);
    return order;
}

class TagNamer {
public:
    TagNamer(ArtSource& source, std::vector<FrameTag> tags, Diagnostics& diagnostics)
        : source_(source), tags_(std::move(tags)), diagnostics_(diagnostics) {
        for (const FrameTag& tag : tags_)
            tagsByName_.insert(tag.name, tag);
    }

    /// If the export was split by tags, the frames' own names say which tag each belongs to.
    bool nameSplitRuns(const std::vector<FrameRun>& runs) {
        std::vector<std::pair<FrameRun, FrameTag>> named;
        QSet<QString> found;
        bool isMarked = false;
        for (const FrameRun& run : runs) {
            if (const std::optional<FrameTag> tag = tagNamedBy(run)) {
                named.emplace_back(run, *tag);
                found << tag->name;
                isMarked = isMarked || run.stem.contains(" #");
            }
        }
        if (!isMarked && found.size() < tagsByName_.size())
            return false;
        for (const auto& [run, tag] : named)
            name(tag, run.first, run.count);
        return true;
    }

    void nameByRanges(const std::vector<AsepriteDocument>& documents) {
        const std::vector<int> owners = ownersOf(tags_, documents);
        QStringList unplaced;
        bool hasGaps = false;
        for (std::size_t at = 0; at < tags_.size() && namesLeft_ > 0; ++at) {
            const FrameTag& tag = tags_[at];
            if (owners[at] < 0) {
                unplaced << tag.name;
                continue;
            }
            for (const FrameRun& run : documents[owners[at]]) {
                hasGaps = hasGaps || run.hasGaps;
                name(tag, run.first + tag.from, tag.to < run.count ? tag.to - tag.from + 1 : 0);
            }
        }
        constexpr qsizetype mostListed = 10;
        if (!unplaced.isEmpty())
            diagnostics_.warn(Code::Guessed, {source_.path},
                              i18n("the atlas does not show which frames these tags mean, so they name none: "
                                   "{}; pick the frames, or export it split by tags",
                                   shortList(unplaced, mostListed)));
        if (hasGaps)
            diagnostics_.warn(Code::Guessed, {source_.path},
                              i18n("some frames were left out of the atlas, and its tags are taken to count "
                                   "only the others; if that is wrong, export it with its empty frames"));
    }

private:
    std::optional<FrameTag> tagNamedBy(const FrameRun& run) const {
        if (const qsizetype mark = run.stem.lastIndexOf(" #"); mark >= 0) {
            const QString name = run.stem.sliced(mark + 2);
            return tagsByName_.value(name, FrameTag{name});
        }
        // A name of the artist's own making, such as "hero_walk:2", ends in its tag.
        constexpr qsizetype longestTag = 100;
        for (qsizetype at = std::max<qsizetype>(0, run.stem.size() - longestTag); at < run.stem.size(); ++at)
            if (at == 0 || !run.stem[at - 1].isLetterOrNumber())
                if (const auto tag = tagsByName_.find(run.stem.sliced(at));
                    tag != tagsByName_.end() && tag->to - tag->from == run.count - 1)
                    return *tag;
        return std::nullopt;
    }

    void name(const FrameTag& tag, int first, int count) {
        const std::vector<int> order = playOrder(first, count, tag.direction);
        for (std::size_t step = 0; step < order.size(); ++step)
            source_.sprites[order[step]].aliases
                << (count == 1 ? tag.name : qformat("{}_{}", tag.name, step));
        namesLeft_ -= std::max(count, 1);
    }

    ArtSource& source_;
    std::vector<FrameTag> tags_;
    QHash<QString, FrameTag> tagsByName_;
    Diagnostics& diagnostics_;
    /// Tags may overlap, so a small file could ask for any number of names.
    qint64 namesLeft_ = limits::sprites;
};

Status addSlices(ArtSource& source, const std::vector<PackedFrame>& frames, const QJsonArray& slices) {
    for (const QJsonValue slice : slices) {
        const QJsonValue key = slice["keys"][0];
        const int index = key["frame"].toVariant().toInt();
        if (index < 0 || index >= std::ssize(frames))
            continue;
        // The bounds count from the frame's corner before trimming, so part of them may not be in the sheet.
        const PackedFrame& frame = frames[index];
        const QRect whole = rectOfJson(key["bounds"]).translated(frame.area.topLeft() - frame.offset);
        if (const QRect kept = whole & frame.area; !kept.isEmpty())
            SKN_CHECK(addFrame(source, source.sheet,
                               {.name = slice["name"].toString(),
                                .area = kept,
                                .offset = kept.topLeft() - whole.topLeft(),
                                .fullSize = whole.size()},
                               {source.path}));
    }
    return {};
}

} // namespace

Status addAsepriteNames(ArtSource& source, const std::vector<PackedFrame>& frames, const QJsonValue& meta,
                        Diagnostics& diagnostics) {
    if (frames.empty())
        return {};
    const std::vector<FrameRun> runs = frameRunsOf(frames);
    const std::vector<AsepriteDocument> documents = documentsOf(frames, runs);
    if (meta["frameTags"].isArray() || meta["app"].toString().contains("aseprite"))
        if (TagNamer namer(source, frameTagsOf(meta["frameTags"]), diagnostics); !namer.nameSplitRuns(runs))
            namer.nameByRanges(documents);
    const QJsonArray slices = meta["slices"].toArray();
    if (!slices.isEmpty() && (documents.size() > 1 || documents.front().size() > 1))
        diagnostics.warn(Code::Guessed, {source.path},
                         i18n("the atlas holds several documents, layers or tags, and does not say where its "
                              "slices belong; they are cut from the first, {}",
                              quoted(frames.front().name)));
    return addSlices(source, frames, slices);
}

} // namespace skn
