#include "shell/pictures/picture_dialog.h"

#include "formats/file_error.h"
#include "formats/progress.h"
#include "shell/main_window.h"
#include "shell/pictures/screenshot.h"
#include "widgets/dialogs.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>

namespace arcwright::ui {
namespace {

class PictureDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PictureDialog)

public:
    // The size is remembered under that key.
    PictureDialog(const QString& title, const QString& key, const QString& usualSize,
                  QWidget& window)
        : QDialog(&window) {
        setWindowTitle(title);
        m_size->setObjectName("pictureSize");
        m_size->setEditable(true);
        m_size->addItems(
            {"640 × 360", "960 × 540", "1280 × 720", "1920 × 1080", "3840 × 2160", "1080 × 1080"});
        m_size->setCurrentText(QSettings().value(key, usualSize).toString());
        m_size->setToolTip(
            tr("In pixels, from %1 to %2 each way.").arg(pictureSides.low).arg(pictureSides.high));
        m_labels->setObjectName("pictureLabels");
        m_labels->setChecked(true);
        m_form->addRow(tr("Size"), m_size);
        m_form->addRow(tr("Labels"), m_labels);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(m_form);
        layout->addWidget(buttons);
        setMinimumWidth(360);
        connect(m_size, &QComboBox::currentTextChanged, this, [buttons](const QString& text) {
            buttons->button(QDialogButtonBox::Save)->setEnabled(parseSize(text).has_value());
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this, key] {
            QSettings().setValue(key, m_size->currentText());
            accept();
        });
    }

    QFormLayout& form() const { return *m_form; }
    PictureOptions options() const {
        return {parseSize(m_size->currentText()).value_or(PictureOptions{}.size),
                m_labels->isChecked()};
    }

private:
    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_size = new QComboBox;
    QCheckBox* m_labels = new QCheckBox;
};

}  // namespace

void chooseAndSavePicture(MainWindow& window) {
    PictureDialog dialog(PictureDialog::tr("Save a Picture"), "pictures/size", "1920 × 1080",
                         window);
    if (dialog.exec() == QDialog::Accepted)
        askAndSavePicture(window, window.viewport().picture(dialog.options()));
}

void chooseAndSaveClip(MainWindow& window) {
    const TimeSpan span = window.workspace().playhead.trimmedSpan();
    PictureDialog dialog(PictureDialog::tr("Save a Clip"), "pictures/clipSize", "960 × 540",
                         window);
    auto* format = new QComboBox;
    format->setObjectName("clipFormat");
    format->addItem(PictureDialog::tr("Animated GIF"), ".gif");
    if (canSaveVideo()) format->addItem(PictureDialog::tr("MP4 video"), ".mp4");
    dialog.form().addRow(PictureDialog::tr("Format"), format);
    auto* rate = new QComboBox;
    rate->addItems({"10", "25", "30", "50"});
    rate->setCurrentText(QString::number(Frames{}.perSecond));
    dialog.form().addRow(PictureDialog::tr("Frames a second"), rate);
    QString advice = PictureDialog::tr("It runs from %1 to %2. I and O set those on the timeline.")
                         .arg(timeText(span.from, 2), timeText(span.to, 2));
    if (!canSaveVideo()) advice += '\n' + PictureDialog::tr("Install ffmpeg to save video too.");
    QLabel* note = makeNote("clipNote");
    dialog.form().addRow(note);
    showNote(*note, advice);
    if (dialog.exec() != QDialog::Accepted) return;

    const QString ending = format->currentData().toString();
    const QString path =
        askWhereToSave(&window, dialog.windowTitle(), suggestedPath(window, ending),
                       format->currentText() + " (*" + ending + ')', ending);
    if (path.isEmpty()) return;
    const Frames drawn = framesOf(window, dialog.options(), span, rate->currentText().toInt());
    QProgressDialog progress(PictureDialog::tr("Drawing the clip…"), PictureDialog::tr("Cancel"), 0,
                             drawn.count + 4, &window);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);
    Frames frames = drawn;
    frames.at = [&](int index) {
        progress.setValue(progress.value() + 1);
        if (progress.wasCanceled()) throw Cancelled{};
        return drawn.at(index);
    };
    const double before = window.workspace().playhead.time();
    try {
        saveClip(path, frames, window.workspace().document.files());
    } catch (const Cancelled&) {
        progress.reset();
    } catch (const FileError& error) {
        progress.reset();
        showError(&window, PictureDialog::tr("The clip was not saved."), error.what());
    }
    window.workspace().playhead.seek(before);
}

}  // namespace arcwright::ui
