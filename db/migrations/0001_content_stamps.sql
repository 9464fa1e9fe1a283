CREATE TABLE `content_stamps` (
	`subject` text PRIMARY KEY NOT NULL,
	`stamp` integer NOT NULL
);--> statement-breakpoint
INSERT INTO `content_stamps` VALUES ('catalogue', random() >> 16), ('blog', random() >> 16), ('site', random() >> 16);--> statement-breakpoint
CREATE TRIGGER `products_insert_stamp` AFTER INSERT ON `products` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'catalogue'; END;--> statement-breakpoint
CREATE TRIGGER `products_update_stamp` AFTER UPDATE ON `products` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'catalogue'; END;--> statement-breakpoint
CREATE TRIGGER `products_delete_stamp` AFTER DELETE ON `products` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'catalogue'; END;--> statement-breakpoint
CREATE TRIGGER `product_categories_insert_stamp` AFTER INSERT ON `product_categories` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'catalogue'; END;--> statement-breakpoint
CREATE TRIGGER `product_categories_update_stamp` AFTER UPDATE ON `product_categories` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'catalogue'; END;--> statement-breakpoint
CREATE TRIGGER `product_categories_delete_stamp` AFTER DELETE ON `product_categories` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'catalogue'; END;--> statement-breakpoint
CREATE TRIGGER `former_product_slugs_insert_stamp` AFTER INSERT ON `former_product_slugs` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'catalogue'; END;--> statement-breakpoint
CREATE TRIGGER `former_product_slugs_update_stamp` AFTER UPDATE ON `former_product_slugs` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'catalogue'; END;--> statement-breakpoint
CREATE TRIGGER `former_product_slugs_delete_stamp` AFTER DELETE ON `former_product_slugs` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'catalogue'; END;--> statement-breakpoint
CREATE TRIGGER `posts_insert_stamp` AFTER INSERT ON `posts` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'blog'; END;--> statement-breakpoint
CREATE TRIGGER `posts_update_stamp` AFTER UPDATE ON `posts` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'blog'; END;--> statement-breakpoint
CREATE TRIGGER `posts_delete_stamp` AFTER DELETE ON `posts` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'blog'; END;--> statement-breakpoint
CREATE TRIGGER `blog_categories_insert_stamp` AFTER INSERT ON `blog_categories` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'blog'; END;--> statement-breakpoint
CREATE TRIGGER `blog_categories_update_stamp` AFTER UPDATE ON `blog_categories` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'blog'; END;--> statement-breakpoint
CREATE TRIGGER `blog_categories_delete_stamp` AFTER DELETE ON `blog_categories` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'blog'; END;--> statement-breakpoint
CREATE TRIGGER `former_post_slugs_insert_stamp` AFTER INSERT ON `former_post_slugs` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'blog'; END;--> statement-breakpoint
CREATE TRIGGER `former_post_slugs_update_stamp` AFTER UPDATE ON `former_post_slugs` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'blog'; END;--> statement-breakpoint
CREATE TRIGGER `former_post_slugs_delete_stamp` AFTER DELETE ON `former_post_slugs` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'blog'; END;--> statement-breakpoint
CREATE TRIGGER `testimonials_insert_stamp` AFTER INSERT ON `testimonials` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'site'; END;--> statement-breakpoint
CREATE TRIGGER `testimonials_update_stamp` AFTER UPDATE ON `testimonials` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'site'; END;--> statement-breakpoint
CREATE TRIGGER `testimonials_delete_stamp` AFTER DELETE ON `testimonials` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'site'; END;--> statement-breakpoint
CREATE TRIGGER `preferences_insert_stamp` AFTER INSERT ON `preferences` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'site'; END;--> statement-breakpoint
CREATE TRIGGER `preferences_update_stamp` AFTER UPDATE ON `preferences` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'site'; END;--> statement-breakpoint
CREATE TRIGGER `preferences_delete_stamp` AFTER DELETE ON `preferences` BEGIN UPDATE `content_stamps` SET `stamp` = random() >> 16 WHERE `subject` = 'site'; END;
