#include "app/player/skin_gallery.hpp"

#include "app/widgets/message_bar.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/theme.hpp"
#include "app/widgets/thumbnails.hpp"
#include "formats/catalog.hpp"
#include "formats/skin_files.hpp"
#include "io/files.hpp"
#include "io/links.hpp"
#include "io/text.hpp"

#include <QBoxLayout>
#include <QDesktopServices>

namespace skn {
namespace {

constexpr int skinPathRole = Qt::UserRole;
constexpr int skinBrokenRole = Qt::UserRole + 1;

Board galleryBoard() {
    return Board::fromRows(std::array<std::string, 4>{"######", "#@$ .#", "## * #", "######"});
}

QPushButton* linkButton(const char* name) {
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(button, &QPushButton::clicked, button,
                     [button] { QDesktopServices::openUrl(button->property("link").toUrl()); });
    return button;
}

/// A link that is not safe to open is shown all the same, as text.
void showLink(QPushButton* button, const QString& text, const std::optional<QUrl>& link) {
    button->setText(literalCaption(singleLine(text)));
    button->setProperty("link", link.value_or(QUrl()));
    button->setEnabled(link.has_value());
    button->setHidden(text.isEmpty());
}

} // namespace

SkinGallery::SkinGallery(LiveSkin& skin, Settings& settings)
    : skin_(skin), settings_(settings), list_(thumbnailList("Skins", i18n("Skins"))),
      title_(plainLabel({}, "heading")), credit_(plainLabel({}, "soft")), website_(linkButton("website")),
      email_(linkButton("email")) {
    list_->setModel(&model_);
    credit_->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{list_, title_, credit_, website_, email_})
        layout->addWidget(widget);
    setFocusProxy(list_);
    connect(&previewTimer_, &QTimer::timeout, this, &SkinGallery::previewNext);
    connect(&skin, &LiveSkin::changed, this, &SkinGallery::showCurrentSkin, Qt::QueuedConnection);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &SkinGallery::choose);
    connect(list_, &QListView::clicked, this, &SkinGallery::done);
    connect(list_, &QListView::activated, this, &SkinGallery::done);
}

void SkinGallery::showEvent(QShowEvent* /*event*/) {
    listSkins();
    showCurrentSkin();
}

void SkinGallery::listSkins() {
    QStringList paths;
    for (const CatalogEntry& entry : skinCatalog())
        paths << locateSkin(entry.path).value_or(entry.path);
    for (const Source& source : settings_.recent(Settings::List::Skins))
        if (pathExists(source.path))
            paths << source.path;
    paths.removeDuplicates();
    model_.clear();
    for (const QString& path : paths) {
        auto* item = new QStandardItem(stemOf(path));
        item->setData(path, skinPathRole);
        model_.appendRow(item);
    }
    previewed_ = 0;
    previewTimer_.start();
}

void SkinGallery::previewNext() {
    if (previewed_ < model_.rowCount())
        preview(*model_.item(previewed_++));
    else
        previewTimer_.stop();
}

void SkinGallery::preview(QStandardItem& item) {
    const Source source = settings_.recall(Settings::List::Skins, item.data(skinPathRole).toString());
    Diagnostics ignored;
    const Result<LoadedSkin> loaded =
        loadDrawableSkin(source.path, settings_.withSheetChoice(source.path, source.options), ignored);
    // A picture that is only doubted can be chosen, so that the window offers to read it all the same.
    item.setData(!loaded && loaded.error().code != Code::NotASheet, skinBrokenRole);
    item.setData(loaded ? QVariant() : themeColours().alarm, Qt::ForegroundRole);
    item.setIcon(loaded ? thumbnailIcon(galleryBoard(), loaded->skin, *this) : QIcon());
    item.setText(loaded ? qformat("{}\n{}, {}", singleLine(loaded->skin.description.title.left(60)),
                                  loaded->format->name, loaded->skin.tileSize)
                        : MessageBar::describe(loaded.error()));
}

void SkinGallery::showCurrentSkin() {
    if (!isVisible())
        return;
    const Description& description = skin_.skin().description;
    title_->setText(singleLine(description.title));
    credit_->setText(description.credit().left(500));
    showLink(website_, description.url, safeLink(description.url));
    showLink(email_, description.email, safeLink("mailto:" + description.email));
    const auto rowsOfSkin = [this] {
        return model_.match(model_.index(0, 0), skinPathRole, skin_.loaded().path, 1, Qt::MatchExactly);
    };
    if (rowsOfSkin().isEmpty())
        listSkins();
    for (const QModelIndex& row : rowsOfSkin()) {
        preview(*model_.itemFromIndex(row));
        list_->setCurrentIndex(row);
    }
}

void SkinGallery::choose(const QModelIndex& index) {
    const QString path = index.data(skinPathRole).toString();
    if (!index.isValid() || path == skin_.loaded().path)
        return;
    preview(*model_.itemFromIndex(index));
    if (!index.data(skinBrokenRole).toBool())
        Q_EMIT chosen(path);
}

} // namespace skn
