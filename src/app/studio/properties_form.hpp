#pragma once

#include "app/studio/studio_document.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace skn {

/// The description, the background, where each image is kept, and the wall top's offset.
class PropertiesForm : public QWidget {
    Q_OBJECT

public:
    /// `currentTile` gives the tile that "A tile" takes for the background.
    PropertiesForm(StudioDocument& document, std::function<std::optional<int>()> currentTile);

    /// Puts the cursor into the field of a key, and says whether there is one.
    bool focusField(const QString& key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum Background { None, FromTile, FromImage };

    template <class Field>
    Field* addField(const QString& label, const char* key);
    void addText(const QString& label, SknKey key);
    void addStorage(const QString& label, ImageRole role, const char* name);
    void addBackground();
    void addWallTopOffset();
    void chooseBackground(int choice);

    StudioDocument& document_;
    std::function<std::optional<int>()> currentTile_;
    QFormLayout* form_;
};

} // namespace skn
