package java.util;

import java.io.Serializable;

/** A language and a country. Text here is formatted as in the US, whatever the locale. */
public final class Locale implements Cloneable, Serializable {
    public static final Locale ROOT = new Locale(""), ENGLISH = new Locale("en"),
                               CHINESE = new Locale("zh"), US = new Locale("en", "US"),
                               UK = new Locale("en", "GB"), CHINA = new Locale("zh", "CN"),
                               SIMPLIFIED_CHINESE = CHINA, TAIWAN = new Locale("zh", "TW"),
                               TRADITIONAL_CHINESE = TAIWAN;
    public static final Locale FRANCE = new Locale("fr", "FR"), GERMANY = new Locale("de", "DE"),
                               JAPAN = new Locale("ja", "JP");
    private static Locale defaultLocale = US;
    private final String language, country;

    public Locale(String language) { this(language, ""); }

    public Locale(String language, String country) {
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
    }

    public static Locale getDefault() { return defaultLocale; }
    public static void setDefault(Locale locale) { defaultLocale = locale; }
    public String getLanguage() { return language; }
    public String getCountry() { return country; }

    public boolean equals(Object o) {
        return o instanceof Locale && toString().equals(o.toString());
    }

    public int hashCode() { return (language.hashCode() * 31 * 31 + country.hashCode()) * 31; }
    public String toString() { return country.isEmpty() ? language : language + "_" + country; }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
