#include "app/studio/properties_form.hpp"

#include "app/studio/studio_dialogs.hpp"
#include "authoring/edits.hpp"
#include "io/files.hpp"
#include "io/limits.hpp"

#include <QKeyEvent>

namespace skn {

PropertiesForm::PropertiesForm(StudioDocument& document, std::function<std::optional<int>()> currentTile)
    : document_(document), currentTile_(std::move(currentTile)), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    addText(i18n("Title"), keys::title);
    addText(i18n("Copyright"), keys::copyright);
    addText(i18n("Email"), keys::email);
    addText(i18n("Url"), keys::url);
    addStorage(i18n("Strip is kept"), ImageRole::Strip, keys::imageFile.name);
    addBackground();
    addStorage(i18n("Background is kept"), ImageRole::Background, "backgroundStorage");
    addWallTopOffset();
}

bool PropertiesForm::focusField(const QString& key) {
    QWidget* field = key.isEmpty() ? nullptr : findChild<QWidget*>(key);
    if (field != nullptr)
        field->setFocus();
    return field != nullptr;
}

template <class Field>
Field* PropertiesForm::addField(const QString& label, const char* key) {
    auto* field = new Field;
    field->setObjectName(key);
    field->installEventFilter(this);
    form_->addRow(label, field);
    return field;
}

// A text field would take these keys for an undo list of its own, and for moving the cursor.
bool PropertiesForm::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->modifiers().testFlag(Qt::ControlModifier) &&
           (key->key() == Qt::Key_Z || key->key() == Qt::Key_Y || key->key() == Qt::Key_E);
}

void PropertiesForm::addText(const QString& label, SknKey key) {
    auto* field = addField<QLineEdit>(label, key.name);
    connect(field, &QLineEdit::textEdited, this, [this, key](const QString& text) {
        const auto edit = [&](SknFile& file) {
            setDescription(file, key, text);
            return Status();
        };
        document_.apply(i18n("Change {}", key.name), edit, key.name);
    });
    connect(&document_, &StudioDocument::changed, field, [this, field, key] {
        // Setting the same text would move the cursor.
        if (const QString text = document_.file().text().value(key); text != field->text()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    });
}

void PropertiesForm::addStorage(const QString& label, ImageRole role, const char* name) {
    auto* field = addField<QComboBox>(label, name);
    field->addItems({i18n("Embedded"), i18n("In a file beside it")});
    connect(field, &QComboBox::activated, this, [this, role](int choice) {
        if ((choice == 0) != document_.file().isEmbedded(role))
            document_.apply(
                choice == 0 ? i18n("Embed the image") : i18n("Extract the image"),
                [&](SknFile& file) { return choice == 0 ? file.embed(role) : file.extract(role); });
    });
    connect(&document_, &StudioDocument::changed, field, [this, field, role] {
        field->setEnabled(document_.file().hasImage(role));
        field->setCurrentIndex(document_.file().external(role) ? 1 : 0);
    });
}

void PropertiesForm::addBackground() {
    auto* field = addField<QComboBox>(i18n("Background"), keys::backgroundFile.name);
    field->addItems({i18n("None: the floor"), i18n("A tile: Outside"), i18n("An image...")});
    connect(field, &QComboBox::activated, this, &PropertiesForm::chooseBackground);
    connect(&document_, &StudioDocument::changed, field, [this, field] {
        const Background withoutImage = document_.skin().indices[Slot::Outside] ? FromTile : None;
        field->setCurrentIndex(document_.file().hasImage(ImageRole::Background) ? FromImage : withoutImage);
    });
}

void PropertiesForm::chooseBackground(int choice) {
    const QString path =
        choice == FromImage ? askForImages(*this, i18n("Choose a background image")).value(0) : QString();
    document_.applyReplacement(i18n("Change the background"), [&](SknFile& file) -> Status {
        if (choice == FromImage)
            return path.isEmpty() ? Status() : readFile(path).and_then([&](const QByteArray& bytes) {
                return setBackgroundImage(file, bytes);
            });
        const std::optional<int> outside = document_.skin().indices[Slot::Outside];
        return setBackgroundTile(file, choice == None ? std::nullopt : (outside ? outside : currentTile_()));
    });
}

void PropertiesForm::addWallTopOffset() {
    const std::array fields{addField<QSpinBox>(i18n("Wall top across"), keys::wallTopX.name),
                            addField<QSpinBox>(i18n("Wall top down"), keys::wallTopY.name)};
    for (QSpinBox* field : fields) {
        field->setRange(-2 * limits::tileSide, 2 * limits::tileSide);
        field->setSuffix(' ' + i18n("px"));
        field->setKeyboardTracking(false);
        connect(field, &QSpinBox::valueChanged, this, [this, fields] {
            document_.apply(
                i18n("Move the wall top"),
                [&](SknFile& file) {
                    return setWallTopOffset(file, {fields[0]->value(), fields[1]->value()});
                },
                keys::wallTopX.name);
        });
        connect(&document_, &StudioDocument::changed, field, [this, field, across = field == fields[0]] {
            const QSignalBlocker quiet(field);
            field->setEnabled(document_.skin().indices[Slot::WallTop].has_value());
            field->setValue(across ? document_.skin().wallTopOffset.x() : document_.skin().wallTopOffset.y());
        });
    }
}

} // namespace skn
