#include "app/player/home/home_model.hpp"

#include "app/widgets/message_bar.hpp"
#include "app/widgets/plain_text.hpp"
#include "game/level_figures.hpp"
#include "game/library/own_collections.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"
#include "render/picture.hpp"
#include "skin/scaling.hpp"

#include <QLocale>

#include <algorithm>

namespace skn {
namespace {

constexpr int startCount = 4;

QString rangeText(const Shelf& shelf, const Difficulties& rated) {
    const std::optional<std::pair<int, int>> range = shelf.difficultyRange(rated);
    if (!range)
        return {};
    const QString span = difficultyText(range->first) +
                         (range->first == range->second ? "" : "–" + difficultyText(range->second));
    const bool isOfAll = shelf.hasNotedDifficulty() || shelf.samples.size() == shelf.keys.size();
    return i18n("Difficulty {}", (isOfAll ? "" : "≈") + span);
}

} // namespace

HomeModel::HomeModel(const Session& session, const LiveLibrary& library, const LiveSkin& skin,
                     DifficultyFinder& finder, QWidget* view)
    : QAbstractListModel(view), session_(session), library_(library), skin_(skin), finder_(finder),
      view_(view) {
    connect(&drawTimer_, &QTimer::timeout, this, &HomeModel::drawWantedPicture);
    connect(&finder, &DifficultyFinder::found, this, &HomeModel::changeAll);
    connect(&skin, &LiveSkin::changed, this, [this] {
        smallSkin_.reset();
        pictures_.clear();
        changeAll();
    });
}

void HomeModel::changeAll() {
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

void HomeModel::list(const QStringList& words) {
    beginResetModel();
    starts_ = words.isEmpty() ? startCount : 0;
    shelves_.clear();
    wanted_.clear();
    for (int place = 0; const Shelf& shelf : library_.shelves()) {
        const auto has = [&](const QString& word) {
            return (shownCollectionTitle(shelf.title) + ' ' + shelf.author + ' ' +
                    shelf.address.section('/', -1))
                .contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(words, has))
            shelves_.push_back(place);
        ++place;
    }
    reached_ = difficultyReached();
    endResetModel();
}

int HomeModel::difficultyReached() const {
    const PlayerProgress& progress = session_.progress();
    return skn::difficultyReached(
        solvedDifficulties(library_.shelves(), progress.solvedKeys(), progress.difficulties()));
}

int HomeModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : starts_ + static_cast<int>(shelves_.size());
}

std::optional<HomeModel::Start> HomeModel::startAt(const QModelIndex& index) const {
    return index.isValid() && index.row() < starts_ ? std::optional(static_cast<Start>(index.row()))
                                                    : std::nullopt;
}

const Shelf* HomeModel::shelfAt(const QModelIndex& index) const {
    return index.isValid() && index.row() >= starts_ ? &library_.shelves()[shelves_[index.row() - starts_]]
                                                     : nullptr;
}

QModelIndex HomeModel::indexOf(const QString& address) const {
    for (int row = starts_; row < rowCount(); ++row)
        if (shelfAt(index(row))->address == address)
            return index(row);
    return {};
}

QVariant HomeModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::ToolTipRole && shelfAt(index) != nullptr)
        return "<p style='white-space:pre-wrap'>" +
               (cardAt(index).spoken() + '\n' + shelfAt(index)->address).toHtmlEscaped();
    return role == Qt::DisplayRole ? cardAt(index).spoken() : QVariant();
}

HomeCard HomeModel::cardAt(const QModelIndex& index) const {
    const Shelf* shelf = shelfAt(index);
    return shelf != nullptr ? cardOf(*shelf) : cardOf(*startAt(index));
}

HomeCard HomeModel::cardOf(Start start) const {
    switch (start) {
    case Start::GoOn:
        return {.title = session_.progress().solvedKeys().isEmpty() && session_.index() == 0
                             ? i18n("Start playing (Enter)")
                             : i18n("Go on (Enter)"),
                .subtitle =
                    singleLine(numberedTitle(session_.level().number, session_.level().title.left(200))),
                .remark = singleLine(shownCollectionTitle(displayTitle(session_.collection()).left(200))),
                .isLead = true};
    case Start::Daily:
        return {i18n("Level of the day"), QLocale().toString(QDate::currentDate(), QLocale::ShortFormat),
                i18n("The same for everyone"), "daily"};
    case Start::NewLevel:
        return {i18n("A new level"), i18n("Made for you"),
                i18n("Difficulty {}", "≈" + difficultyText(reached_)), "newLevel"};
    default:
        return {i18n("Add levels"), i18n("A file or a zip"), i18n("Or drop a folder here"), "addLevels"};
    }
}

HomeCard HomeModel::cardOf(const Shelf& shelf) const {
    HomeCard card{.title = singleLine(shownCollectionTitle(shelf.title.left(200))),
                  .subtitle = singleLine(shelf.author.left(200)),
                  .remark = rangeText(shelf, session_.progress().difficulties()),
                  .levels = static_cast<int>(shelf.keys.size()),
                  .solved = shelf.solvedAmong(session_.progress().solvedKeys()),
                  .isFaulty = shelf.fault.has_value()};
    if (shelf.fault) {
        card.subtitle = shelf.fault->code == Code::FileNotFound ? i18n("Missing") : i18n("Cannot be read");
        card.remark = singleLine(MessageBar::describe(*shelf.fault).left(400));
    }
    return card;
}

HomeCard HomeModel::cardToShow(const QModelIndex& index) {
    HomeCard card = cardAt(index);
    const Shelf* shelf = shelfAt(index);
    std::optional<Shelf::Sample> cover;
    if (card.isLead)
        cover = Shelf::Sample::of(session_.level().board, {});
    else if (shelf != nullptr && !shelf->fault && !shelf->samples.isEmpty())
        cover = shelf->samples[shelf->samples.size() / 2];
    if (!cover)
        return card;
    if (const QPixmap* picture = pictures_[cover->rows]) {
        card.picture = *picture;
    } else {
        wanted_.emplaceBack(index, *cover);
        drawTimer_.start();
    }
    if (shelf != nullptr && !shelf->hasNotedDifficulty())
        for (const Shelf::Sample& sample : shelf->samples)
            finder_.want(sample.key, [&sample] { return sample.board(); });
    return card;
}

// One at a time between frames, and the latest first, so that scrolling never waits for pictures.
void HomeModel::drawWantedPicture() {
    constexpr qsizetype mostOnAScreen = 100;
    wanted_.remove(0, std::max<qsizetype>(0, wanted_.size() - mostOnAScreen));
    if (wanted_.isEmpty()) {
        drawTimer_.stop();
        return;
    }
    const auto [place, sample] = wanted_.takeLast();
    if (!pictures_.contains(sample.rows))
        pictures_.insert(sample.rows, new QPixmap(pictureOf(sample.board())));
    if (place.isValid())
        Q_EMIT dataChanged(place, place);
}

QPixmap HomeModel::pictureOf(const Board& board) {
    const double ratio = view_->devicePixelRatioF();
    if (const Skin& skin = skin_.skin(); !smallSkin_)
        smallSkin_ =
            resizedSkin(skin, tileSizeForWidth(skin, std::min(skin.tileSize.width(), qRound(32 * ratio))))
                .value_or(skin);
    const TileSet tiles(*smallSkin_, tileSizeToFit(*smallSkin_, board, homePictureSize * ratio));
    const Picture whole{{board}, tiles, 0, Backdrop::None};
    QPixmap picture = QPixmap::fromImage(
        whole.draw(whole.area() & QRect(whole.area().topLeft(), (homePictureSize + QSize(0, 8)) * ratio)));
    picture.setDevicePixelRatio(ratio);
    return picture;
}

} // namespace skn
