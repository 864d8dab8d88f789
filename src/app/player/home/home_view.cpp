#include "app/player/home/home_view.hpp"

#include "app/widgets/icons.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/question.hpp"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace skn {
namespace {

class CardDelegate final : public QStyledItemDelegate {
public:
    CardDelegate(HomeModel& model, QListView& view)
        : QStyledItemDelegate(&view), model_(model), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& place,
               const QModelIndex& index) const override {
        model_.cardToShow(index).paint(*painter, place);
    }

    /// The cards share the width. Qt keeps room for a scroll bar in any case.
    QSize sizeHint(const QStyleOptionViewItem& place, const QModelIndex& /*index*/) const override {
        const QSize least = homeCardSize(place.fontMetrics);
        const int width = view_.width() - view_.verticalScrollBar()->sizeHint().width() - 4;
        return {width / std::max(1, width / least.width()), least.height()};
    }

private:
    HomeModel& model_;
    QListView& view_;
};

QListView* cardList() {
    auto* list = new QListView;
    list->setObjectName("Library");
    list->setAccessibleName(i18n("Library"));
    list->setProperty("role", "bare");
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setResizeMode(QListView::Adjust);
    list->setUniformItemSizes(true);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->verticalScrollBar()->setSingleStep(32);
    list->viewport()->setAttribute(Qt::WA_Hover);
    list->setContextMenuPolicy(Qt::CustomContextMenu);
    return list;
}

} // namespace

HomeView::HomeView(Session& session, LiveLibrary& library, const LiveSkin& skin, DifficultyFinder& finder)
    : session_(session), library_(library), totals_(plainLabel({}, "soft")), meter_(new QProgressBar),
      words_(new QLineEdit), cards_(cardList()),
      model_(new HomeModel(session, library, skin, finder, cards_)) {
    cards_->setModel(model_);
    cards_->setItemDelegate(new CardDelegate(*model_, *cards_));
    layOut();
    setFocusProxy(cards_);
    cards_->installEventFilter(this);
    connect(&library, &LiveLibrary::changed, this, &HomeView::refresh);
    connect(&session, &Session::progressChanged, this, &HomeView::refresh);
    connect(words_, &QLineEdit::textChanged, this, &HomeView::refresh);
    connect(words_, &QLineEdit::returnPressed, this, [this] { choose(cards_->currentIndex()); });
    connect(cards_, &QListView::clicked, this, &HomeView::choose);
    connect(cards_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                currentAddress_ =
                    model_->shelfAt(index) != nullptr ? model_->shelfAt(index)->address : QString();
            });
    connect(cards_, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        const Shelf* shelf = model_->shelfAt(cards_->currentIndex());
        QMenu menu(this);
        menu.addAction(i18n("Remove from the library..."))
            ->setEnabled(shelf != nullptr && shelf->source.kind == LibrarySource::Kind::Added);
        if (menu.exec(cards_->viewport()->mapToGlobal(position)) != nullptr)
            offerRemoval();
    });
}

void HomeView::layOut() {
    totals_->setObjectName("totals");
    meter_->setTextVisible(false);
    words_->setObjectName("findCollection");
    words_->setProperty("role", "search");
    words_->setPlaceholderText(i18n("Find a collection"));
    words_->setAccessibleName(words_->placeholderText());
    words_->addAction(iconFor("search"), QLineEdit::LeadingPosition);
    words_->setClearButtonEnabled(true);
    words_->setFixedWidth(240);
    auto* logo = new QLabel;
    logo->setPixmap(windowIcon().pixmap(52));
    auto* summary = new QVBoxLayout;
    summary->setSpacing(3);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{plainLabel(i18n("Library"), "banner"), totals_, meter_})
        summary->addWidget(widget);
    QHBoxLayout* top = rowOf({logo, words_});
    top->insertLayout(1, summary, 1);
    top->setSpacing(16);
    top->setContentsMargins(6, 0, 22, 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 0, 0);
    column->addLayout(top);
    column->addWidget(cards_, 1);
}

void HomeView::focusSearch() {
    words_->setFocus();
    words_->selectAll();
}

void HomeView::showEvent(QShowEvent* event) {
    // A window that comes back from being minimised stays as it was.
    if (!event->spontaneous()) {
        words_->clear();
        currentAddress_.clear();
        cards_->setCurrentIndex({});
        cards_->scrollToTop();
    }
    library_.setWatched(true);
    refresh();
}

void HomeView::hideEvent(QHideEvent* /*event*/) {
    library_.setWatched(false);
}

void HomeView::refresh() {
    if (!isVisible() || !session_.isOpen())
        return;
    const int scrolled = cards_->verticalScrollBar()->value();
    const int row = currentAddress_.isEmpty() && words_->text().isEmpty() ? cards_->currentIndex().row() : 0;
    const QString address = currentAddress_;
    model_->list(words_->text().simplified().split(' ', Qt::SkipEmptyParts));
    const QModelIndex same = model_->indexOf(address);
    cards_->setCurrentIndex(same.isValid() ? same : model_->index(std::max(row, 0)));
    cards_->verticalScrollBar()->setValue(scrolled);
    const LibraryTotals totals = LibraryTotals::of(library_.shelves(), session_.progress().solvedKeys());
    meter_->setRange(0, std::max(totals.levels, 1));
    meter_->setValue(totals.solved);
    totals_->setText(
        library_.isReading()
            ? i18n("Reading the level files...")
            : i18np("{} of %n level solved", "{} of %n levels solved", totals.levels, totals.solved) +
                  "  ·  " +
                  i18np("{} of %n collection finished", "{} of %n collections finished",
                        std::ssize(library_.shelves()), totals.finishedCollections));
}

void HomeView::choose(const QModelIndex& index) {
    // A copy, since the library may change while it is opened.
    if (const Shelf* shelf = model_->shelfAt(index))
        Q_EMIT shelfChosen(Shelf(*shelf));
    else if (const std::optional<HomeModel::Start> start = model_->startAt(index))
        Q_EMIT startChosen(*start);
}

void HomeView::offerRemoval() {
    const Shelf* shelf = model_->shelfAt(cards_->currentIndex());
    if (shelf == nullptr || shelf->source.kind != LibrarySource::Kind::Added)
        return;
    const LibrarySource source = shelf->source;
    if (agrees(*this, i18n("Remove {} from the library? The files and your progress stay.", source.path)))
        library_.remove(source);
}

bool HomeView::takeKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Space) {
        choose(cards_->currentIndex());
    } else if (event.key() == Qt::Key_Delete) {
        offerRemoval();
    } else if (!event.text().isEmpty() && event.text().front().isPrint()) {
        words_->setFocus();
        words_->insert(event.text());
    } else {
        return false;
    }
    return true;
}

bool HomeView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress)
        return takeKey(*static_cast<QKeyEvent*>(event));
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    // On the board, plain keys such as Home and P are commands.
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isFunctionKey = key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F35;
    event->setAccepted(!isFunctionKey &&
                       !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier));
    return event->isAccepted();
}

} // namespace skn
