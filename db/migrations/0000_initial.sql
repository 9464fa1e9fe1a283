CREATE TABLE `accounts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`username` text NOT NULL,
	`password_hash` text NOT NULL,
	`password_changed_at` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `accounts_username` ON `accounts` (`username`);--> statement-breakpoint
CREATE TABLE `sessions` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`account_id` integer NOT NULL,
	`expires_at` text NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `blog_categories` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`is_sample` integer DEFAULT false NOT NULL,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`slug` text NOT NULL,
	`name` text NOT NULL,
	`description` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `blog_categories_slug` ON `blog_categories` (`slug`);--> statement-breakpoint
CREATE TABLE `former_post_slugs` (
	`slug` text PRIMARY KEY NOT NULL,
	`record_id` integer NOT NULL,
	FOREIGN KEY (`record_id`) REFERENCES `posts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `former_post_slugs_record` ON `former_post_slugs` (`record_id`);--> statement-breakpoint
CREATE TABLE `posts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`is_sample` integer DEFAULT false NOT NULL,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`slug` text NOT NULL,
	`title` text NOT NULL,
	`excerpt` text NOT NULL,
	`content` text NOT NULL,
	`image_url` text NOT NULL,
	`author` text NOT NULL,
	`author_image_url` text,
	`category_id` integer NOT NULL,
	`category_color` text,
	`tags` text NOT NULL,
	`published_at` text NOT NULL,
	`is_published` integer DEFAULT true NOT NULL,
	`deleted_at` text,
	FOREIGN KEY (`category_id`) REFERENCES `blog_categories`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `posts_slug` ON `posts` (`slug`);--> statement-breakpoint
CREATE INDEX `posts_listing` ON `posts` (`deleted_at`,`is_published`,`published_at`);--> statement-breakpoint
CREATE INDEX `posts_category` ON `posts` (`category_id`);--> statement-breakpoint
CREATE TABLE `former_product_slugs` (
	`slug` text PRIMARY KEY NOT NULL,
	`record_id` integer NOT NULL,
	FOREIGN KEY (`record_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `former_product_slugs_record` ON `former_product_slugs` (`record_id`);--> statement-breakpoint
CREATE TABLE `product_categories` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`is_sample` integer DEFAULT false NOT NULL,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`slug` text NOT NULL,
	`name` text NOT NULL,
	`description` text NOT NULL,
	`image_url` text,
	`bg_color` text NOT NULL,
	`text_color` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `product_categories_slug` ON `product_categories` (`slug`);--> statement-breakpoint
CREATE TABLE `products` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`is_sample` integer DEFAULT false NOT NULL,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`slug` text NOT NULL,
	`code` text,
	`name` text NOT NULL,
	`category_id` integer NOT NULL,
	`composition` text,
	`make` text,
	`packaging` text,
	`short_description` text NOT NULL,
	`description` text NOT NULL,
	`image_url` text,
	`datasheet_url` text,
	`badge` text DEFAULT '' NOT NULL,
	`rating` real DEFAULT 5 NOT NULL,
	`features` text NOT NULL,
	`specifications` text NOT NULL,
	`usage` text NOT NULL,
	`safety_info` text NOT NULL,
	`is_featured` integer DEFAULT false NOT NULL,
	`is_prescription_only` integer DEFAULT false NOT NULL,
	`is_published` integer DEFAULT true NOT NULL,
	`deleted_at` text,
	FOREIGN KEY (`category_id`) REFERENCES `product_categories`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `products_slug` ON `products` (`slug`);--> statement-breakpoint
CREATE INDEX `products_listing` ON `products` (`deleted_at`,`is_published`,is_featured desc,name collate nocase);--> statement-breakpoint
CREATE INDEX `products_category_listing` ON `products` (`category_id`,`deleted_at`,`is_published`,is_featured desc,name collate nocase);--> statement-breakpoint
CREATE INDEX `products_code` ON `products` (`code`);--> statement-breakpoint
CREATE TABLE `chat_messages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` integer NOT NULL,
	`role` text NOT NULL,
	`content` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `chat_users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `chat_messages_user` ON `chat_messages` (`user_id`);--> statement-breakpoint
CREATE TABLE `chat_users` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`mobile_number` text NOT NULL,
	`phone_key` text NOT NULL,
	`location` text NOT NULL,
	`first_visit_at` text NOT NULL,
	`last_visit_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `chat_users_phone_key` ON `chat_users` (`phone_key`);--> statement-breakpoint
CREATE INDEX `chat_users_last_visit` ON `chat_users` (`last_visit_at`);--> statement-breakpoint
CREATE TABLE `enquiries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`phone` text,
	`phone_key` text,
	`company` text,
	`subject` text NOT NULL,
	`message` text NOT NULL,
	`source` text NOT NULL,
	`product_id` integer,
	`product_name` text,
	`status` text DEFAULT 'pending' NOT NULL,
	`fingerprint` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `enquiries_status` ON `enquiries` (`status`,`created_at`);--> statement-breakpoint
CREATE INDEX `enquiries_fingerprint` ON `enquiries` (`fingerprint`);--> statement-breakpoint
CREATE INDEX `enquiries_product` ON `enquiries` (`product_id`);--> statement-breakpoint
CREATE TABLE `media` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`url` text NOT NULL,
	`type` text NOT NULL,
	`size` integer NOT NULL,
	`width` integer,
	`height` integer,
	`uploaded_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `media_url` ON `media` (`url`);--> statement-breakpoint
CREATE TABLE `preferences` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE `testimonials` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`is_sample` integer DEFAULT false NOT NULL,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`name` text NOT NULL,
	`position` text NOT NULL,
	`content` text NOT NULL,
	`rating` integer DEFAULT 5 NOT NULL,
	`avatar_url` text,
	`deleted_at` text
);
