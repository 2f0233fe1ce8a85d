// A small window from which the file at a URI can be dragged, as from a file manager.

#include <gtk/gtk.h>

static void give(GtkWidget *source, GdkDragContext *drag, GtkSelectionData *data, guint kind,
                 guint time, gpointer uris) {
  gtk_selection_data_set_uris(data, uris);
}

int main(int count, char **arguments) {
  gtk_init(NULL, NULL);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  GtkWidget *source = gtk_button_new_with_label("File");
  gtk_window_set_title(GTK_WINDOW(window), "Drag source");
  gtk_container_add(GTK_CONTAINER(window), source);
  gtk_drag_source_set(source, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(source);
  g_signal_connect(source, "drag-data-get", G_CALLBACK(give), arguments + 1);
  gtk_widget_show_all(window);
  gtk_main();
}
